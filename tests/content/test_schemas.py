import json
from functools import cache

import pytest
from jsonschema import Draft202012Validator

from doorwalker.content.editions import built_in_folders
from doorwalker.content.scaffold import BLANK
from doorwalker.content.schemas import DESCRIBED, schema_of
from tests.content.authors import EXAMPLE, ROOT, effect, hazard, player, steps, world

WORLDS = [*built_in_folders(), EXAMPLE, BLANK]


@cache
def validator(name):
    return Draft202012Validator(schema_of(DESCRIBED[name]))


def read(path):
    return json.loads(path.read_bytes())


@pytest.mark.parametrize("name", DESCRIBED)
def test_each_is_a_valid_schema(name):
    Draft202012Validator.check_schema(validator(name).schema)


@pytest.mark.parametrize("folder", WORLDS, ids=lambda folder: folder.name)
@pytest.mark.parametrize("name", ["cards", "meta", "theme"])
def test_every_shipped_world_is_accepted(folder, name):
    validator(name).validate(read(folder / f"{name}.json"))


def test_every_shipped_scenario_is_accepted():
    paths = [path for root in (ROOT / "tests", EXAMPLE, BLANK) for path in root.glob("scenarios/**/*.json")]
    assert len(paths) > 8
    assert [path for path in paths if not validator("scenario").is_valid(read(path))] == []


def test_the_examples_own_copies_accept_its_files():
    for path in (*EXAMPLE.glob("*.json"), *EXAMPLE.glob("scenarios/*.json")):
        Draft202012Validator(read(path.parent / read(path)["$schema"])).validate(read(path))


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("cards", world(), world(treat="Rock")),
        ("cards", world(), {"worldId": "bare"}),
        *(
            ("cards", world({"Odd": hazard(onDraw=steps(effect("Heal", amount=1)))}), world({"Odd": card}))
            for card in (
                hazard(cost=1000),
                hazard(keywords=["Slow:x"]),
                hazard(onDraw=steps(effect("Hael", amount=1))),
                hazard(onDraw=steps(effect("Heal"))),
                player(effect("Heal", amount=1), cost=1),
            )
        ),
        ("meta", {"story": "One paragraph."}, {"story": 3}),
        ("theme", {"intrusionHue": "#aa00ff"}, {"intrusionHue": "violet"}),
        ("scenario", {"world": "w", "actions": ["endTurn"]}, {"world": "w", "actions": ["end"]}),
        ("scenario", {"world": "w", "expect": {"status": "won"}}, {"world": "w", "expect": {"status": "win"}}),
    ],
)
def test_a_bad_file_is_rejected(name, good, bad):
    assert validator(name).is_valid(good) and not validator(name).is_valid(bad)
