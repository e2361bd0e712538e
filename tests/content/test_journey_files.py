"""A designer's Journey: finding it, checking it and simulating it."""

import json
import shutil

import pytest
from msgspec.structs import fields

from doorwalker.content import journey_file
from doorwalker.content.checks.report import review
from doorwalker.content.library import Library
from doorwalker.content.routes import build_journey
from tests.content.authors import EXAMPLE, ROOT, run, write
from tests.content.test_docs import blocks, follow_console
from tests.content.test_schemas import validator
from tests.game.players import write_journey, write_yard
from tests.support import hazard

PAGE = (ROOT / "docs/journeys.md").read_text(encoding="utf-8")
SCENE = {"title": "A Scene", "words": "Words."}


def pressing(name):
    return [{"name": f"Against {name}", "hazards": [{"named": name, "cost": 1}]}]


@pytest.fixture
def saga(tmp_path):
    write_yard(tmp_path / "saga", "east", Crow=hazard(1))
    return write_journey(tmp_path / "saga", "east", "west")


@pytest.mark.parametrize(
    ("change", "where", "words"),
    [
        ({"legs": [{"worlds": ["east"]}]}, "legs", "needs at least 2"),
        ({"legs": [{"worlds": ["east"]}, {"worlds": ["wset"]}]}, "legs[1].worlds[0]", 'did you mean "west"'),
        ({"legs": [{"world": "east"}, {}]}, "legs[0].world", 'did you mean "worlds"'),
        ({"legs": [{"worlds": "east"}, {}]}, "legs[0].worlds", "expected a list"),
        ({"legs": ["east", {}]}, "legs[0]", "expected an object"),
        ({"legs": [{"worlds": ["east", "east"]}, {}]}, "legs[0].worlds[1]", "listed twice"),
        ({"legs": [{}, {"scene": SCENE}]}, "legs[1].scene", 'under "endings"'),
        ({"legs": [{"scene": SCENE | {"picture": "nil"}}, {}]}, "legs[0].scene.picture", "missing picture"),
        ({"legs": [{"carry": 0}, {}]}, "legs[0].carry", "outside the limits"),
        ({"legs": [{}, {"pressure": pressing("Crwo")}]}, "legs[1].pressure[0].hazards[0].named", "unknown hazard"),
        (
            {"legs": [{"worlds": ["east"]}, {"worlds": ["west"], "pressure": pressing("Crow")}]},
            "legs[1].pressure[0].hazards[0].named",
            "no world of this leg",
        ),
        ({"door": {"rest": pressing("Crow")[0]}}, "door.rest.hazards[0].named", "West has no"),
        ({"endings": {"dor": SCENE}}, "endings.dor", 'did you mean "door"'),
        ({"commonNames": ["Crows"]}, "commonNames[0]", 'did you mean "Crow"'),
        ({"contentNotice": "greif"}, "contentNotice", 'did you mean "grief"'),
        ({"journeyId": "a/b"}, "journeyId", "no slash"),
    ],
)
def test_a_slip_is_reported_once_with_its_place_and_cause(saga, change, where, words):
    file = saga / "journey.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | change))
    (problem,) = [each for each in review(saga) if each.level != "warning"]
    assert str(problem).startswith(f"{file}: at $.{where}: ") and words in str(problem)


@pytest.mark.parametrize(
    "text", ["", "[]", "null", '{"legs": 3}', '{"legs": [{"worlds": [[], {}]}, 4]}', '{"legs": []}']
)
def test_a_file_of_any_shape_is_refused_and_stops_no_world(saga, text):
    (saga / "journey.json").write_text(text)
    library = Library([saga])
    assert "east" in library.worlds and "saga" not in library.journeys and library.problems[saga]


def test_check_takes_a_journey_by_folder_or_file_and_reports_its_worlds_too(saga):
    assert [run("check", path)[0] for path in (saga, saga / "journey.json", "journey")] == [0] * 3
    write_yard(saga, "west", Crow=hazard("many"))
    status, _, errors = run("check", saga)
    assert status == 2 and str(saga / "west/cards.json") in errors and "unknown world" not in errors


@pytest.mark.parametrize("form", ["folder", "nested", "zip", "zip of the folder"])
def test_a_dropped_journey_brings_its_worlds(saga, home, form):
    if form.startswith("zip"):
        shutil.make_archive(home / "worlds/saga", "zip", *((saga,) if form == "zip" else (saga.parent, "saga")))
    else:
        shutil.copytree(saga, home / "worlds" / ("saga" if form == "folder" else "saga/saga"))
    library = Library((), home)
    assert (library.journey("saga").stages, library.problems) == ((("east",), ("west",)), {})


def test_a_fault_in_a_zipped_journey_is_named_by_its_place_in_the_zip(saga, home):
    (saga / "journey.json").write_text("{")
    archive = shutil.make_archive(home / "worlds/saga", "zip", saga)
    ((problem,),) = Library((), home).problems.values()
    assert problem.file == f"{archive}/journey.json"


@pytest.mark.parametrize(
    ("name", "words"), [("saga/journey.json.txt", "named exactly"), ("journey.json", "of its own")]
)
def test_a_misplaced_journey_file_is_pointed_out(saga, home, name, words):
    shutil.copytree(saga, home / "worlds/saga")
    (home / "worlds/saga/journey.json").rename(home / "worlds" / name)
    library = Library((), home)
    assert [words in str(problem) for found in library.problems.values() for problem in found] == [True]
    assert "east" in library.worlds


def test_a_dropped_journey_cannot_take_a_built_in_id_but_a_pack_can(tmp_path, home):
    folder = write_journey(home / "worlds/mine", "east", "west", journeyId="journey")
    assert "already has the id" in str(Library((), home).problems[folder][0])
    assert Library([folder]).journey("journey").path == folder


def test_a_pressure_is_left_out_of_a_world_that_lacks_what_it_names(saga):
    write_journey(saga, "east", {"worlds": ["east", "west"], "pressure": pressing("Crow") + pressing("Gate")})
    stage = build_journey(Library([saga]), journey_id="saga").itinerary.stages[1]
    assert {world: len(pressure) for world, pressure in stage.worlds.items()} == {"east": 2, "west": 1}


def test_a_world_that_redefines_a_road_card_changes_it_for_no_other(tmp_path):
    road_card = Library().world("new-derelict")
    name = build_journey(Library()).legs[0].pools["Tool"][0]
    write_yard(tmp_path / "saga", "east", **{name: hazard(1)})
    route = build_journey(Library([write_journey(tmp_path / "saga", "east", road_card.id)]), journey_id="saga")
    assert route.legs[0].card_templates[name].cost == 1
    assert route.legs[1].pools["Tool"][0] == f"{name} (shared)" in route.legs[1].card_templates


def test_sim_plays_a_journey_by_its_folder_its_file_or_its_id(saga):
    options = ("--json", "--runs", 2, "--study", 0, "--jobs", 1)
    ways = ([saga], [saga / "journey.json"], ["saga", "--pack", saga])
    found = [json.loads(run("sim", *way, *options)[1]) for way in ways]
    assert [[leg["world"] for leg in each["journey"]["legs"]] for each in found] == [["east", "west"]] * 3


def test_the_example_of_the_docs_runs_as_it_stands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("doorwalker.web.server.serve", lambda game, listener: listener.close())
    shutil.copytree(EXAMPLE, tmp_path / "the-mending/loose-ends")
    write(tmp_path / "the-mending/journey.json", *blocks(PAGE, "json"))
    (commands,) = blocks(PAGE, "console")
    follow_console(commands.replace(" play", " play --no-browser --port 0").replace(" --bot", " --study 0 --bot"))


def test_the_docs_name_every_field():
    kinds = (journey_file.JourneyFile, journey_file.LegPlan, journey_file.DoorPlan, journey_file.Scene)
    names = {field.encode_name for kind in kinds for field in fields(kind)}
    assert [name for name in names if f"`{name}`" not in PAGE and f'`"{name}"`' not in PAGE] == []


def test_the_schema_accepts_the_shipped_journeys_and_not_a_slip():
    files = [(each.path / "journey.json").read_text(encoding="utf-8") for each in Library().journeys.values()]
    for file in map(json.loads, [*files, *blocks(PAGE, "json")]):
        validator("journey").validate(file)
        assert not validator("journey").is_valid(file | {"legs": [{"wrolds": []}, {}]})
