"""Whole batches: any number of workers, comparisons, Journeys, trouble, and runs written down."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from doorwalker.content.library import Library
from doorwalker.content.shared import load_shared
from doorwalker.sim.playing import play
from tests.content.authors import ROOT, run, write, write_world
from tests.game.players import write_journey
from tests.sim.proving import WIN, bot, dealing, idle, locked_room, simulate
from tests.support import LIBRARY, WORLD_IDS, built_in, card, effect, hazard, on_top, progress, sequence

WORLDS = ROOT / "tests/sim/worlds"
PLAN = LIBRARY.journey("journey")
OPENERS = PLAN.stages[0]
KEEPSAKE = next(iter(load_shared().keepsakes))
ECHO = sequence(effect("DestroySelf"), on_top("Echo"), effect("Draw", world=1))


def timeless(summary):
    return {key: timeless(v) if isinstance(v, dict) else v for key, v in summary.items() if key != "cpuSeconds"}


@pytest.fixture
def open_doors(tmp_path):
    """Options that put a world in the place of each of the Journey's, which is won as it is dealt."""
    exit_ = hazard(1, onDraw=sequence(effect("GainCard", template="Search"), WIN))
    worlds = [dealing({"Exit": exit_}, "Exit", worldId=name) for name in OPENERS]
    return [part for each in worlds for part in ("--pack", write_world(tmp_path / each["worldId"], each))]


@pytest.mark.parametrize("subject", ["variants", "journey"])
def test_any_number_of_workers_gives_the_same_result(subject, open_doors):
    variants = (WORLDS / "discount", "--effects", "--against", WORLDS / "junk")
    options = variants if subject == "variants" else ("journey", *open_doors)
    one, three = (timeless(simulate(*options, "--runs", 7, "--jobs", jobs)) for jobs in (1, 3))
    assert json.dumps(one) == json.dumps(three)
    assert one["runs"] == 7


def test_the_seed_and_each_option_change_the_runs():
    deck = list(load_shared().starter.decks)[1]
    options = [(), ("--seed", "x"), ("--tier", 10), ("--deck", deck), ("--keepsake", KEEPSAKE), ("--no-rewards",)]
    found = [simulate(WORLD_IDS[0], "--bot", "random", "--runs", 10, *option)["worlds"] for option in options]
    assert len({json.dumps(worlds) for worlds in found}) == len(options)


@pytest.mark.parametrize("world", WORLD_IDS)
def test_random_runs_keep_every_invariant(world):
    found = simulate(world, "--bot", "random", "--runs", 40, "--invariants")
    assert (found["runs"], found["brokenInvariants"], found["faults"], found["stalled"]) == (40, 0, 0, 0)
    assert found["interval"][0] <= found["winRate"] < found["interval"][1] and found["cpuSeconds"] > 0


def test_a_comparison_pairs_the_seeds(tmp_path):
    new, old = write_world(tmp_path / "new", locked_room()), write_world(tmp_path / "old", locked_room("Trinket"))
    against = simulate(new, "--against", old, "--bot", bot("hasty"), "--runs", 10)["against"]
    assert (against["figures"]["wins"], against["change"]["difference"], against["change"]["gained"]) == (0, 1, 10)
    assert "This version is harder: -100.0" in run("sim", old, "--against", new, "--bot", bot("hasty"), "--jobs", 1)[1]


def test_a_world_against_its_own_copy_differs_on_no_seed(tmp_path):
    shutil.copy(Library().world(WORLD_IDS[0]).path / "cards.json", tmp_path)
    found = simulate(WORLD_IDS[0], "--against", tmp_path, "--runs", 2)
    assert (found["against"]["change"]["gained"], found["against"]["change"]["lost"]) == (0, 0)
    assert found["against"]["figures"]["actions"] == found["actions"]


def test_journeys_take_each_first_world_in_turn_and_count_every_offer(open_doors):
    found = simulate("journey", "--bot", "random", "--runs", (runs := 3 * len(OPENERS)), *open_doors)
    journey, doors = found["journey"], 2 * runs
    legs = [{leg["world"]: leg["survived"] for leg in journey["legs"] if leg["leg"] == at} for at in (1, 2, 3)]
    assert (legs[0], [sum(leg.values()) for leg in legs]) == (dict.fromkeys(OPENERS, 3), [runs] * 3)
    keepsakes = journey["keepsakes"].values()
    assert sum(each["offered"] for each in keepsakes) == doors * PLAN.file.door.keepsakes_offered
    assert sum(each["taken"] for each in (*keepsakes, journey["rest"])) == doors
    assert {each["winRateTaken"] for each in keepsakes if each["taken"]} == {1}
    rooms = [leg.carry or PLAN.file.door.carry for leg in PLAN.file.legs[:2]]
    assert (found["wins"], sum(journey["carried"].values())) == (runs, runs * sum(rooms))
    assert sum(journey["removed"].values()) == runs * (len(built_in(OPENERS[0]).deck) + 2 - rooms[1])


def test_a_journey_keeps_to_its_first_world_and_never_offers_a_keepsake_that_it_holds(open_doors):
    options = ("--first", OPENERS[1], "--keepsake", KEEPSAKE, "--effects")
    journey = simulate("journey", "--bot", "random", "--runs", 8, *options, *open_doors)["journey"]
    assert [leg["world"] for leg in journey["legs"] if leg["leg"] == 1] == [OPENERS[1]]
    assert journey["keepsakes"].pop(KEEPSAKE)["offered"] == 0
    assert {each["effect"]["difference"] for each in journey["keepsakes"].values()} == {0}


def test_a_journey_is_compared_by_swapping_one_of_its_worlds(open_doors, tmp_path):
    pit = dealing({"Pit": hazard(1, onDraw=effect("Damage", amount=99))}, "Pit", worldId=OPENERS[0])
    options = ("--first", OPENERS[0], "--bot", "random", "--runs", 2, "--against", write_world(tmp_path / "pit", pit))
    assert simulate("journey", *options, *open_doors)["against"]["change"]["gained"] == 2


@pytest.mark.parametrize("hook", ["onDraw", "onDiscarded"])
def test_a_content_fault_ends_its_run_and_is_named(tmp_path, hook):
    cards = {"Echo": hazard(0, onDraw=ECHO), "Cave": hazard(0, **{hook: ECHO})}
    found = simulate(write_world(tmp_path / "w", dealing(cards, "Cave")), "--bot", bot("hasty"), "--runs", 3)
    assert (found["runs"], found["faults"], found["examples"]) == (3, 3, {"fault": 0})
    assert [problem.split()[0] for problem in found["problems"]] == ["Echo"]


def test_a_run_that_goes_on_and_on_is_counted_as_stalled(tmp_path, monkeypatch):
    monkeypatch.setattr(play, "ACTION_LIMIT", 30)
    cards = dealing({"Dust": hazard(0, onDiscarded=sequence(on_top("Dust"), effect("Draw", world=1)))}, "Dust", "Dust")
    cards["cardTemplates"]["Dust"]["onDraw"] = on_top("Dust")
    found = simulate(write_world(tmp_path / "w", cards), "--bot", bot("hasty"), "--runs", 2)
    assert (found["stalled"], found["actions"], found["examples"]) == (2, 60, {"stalled": 0})


def test_a_recorded_run_replays_to_the_ending_that_was_counted(tmp_path):
    file, options = tmp_path / "run.json", ("--tier", 3, "--keepsake", KEEPSAKE, "--no-rewards", "--seed", "s")
    before = simulate(WORLD_IDS[0], "--runs", 2, *options)
    found = simulate(WORLD_IDS[0], "--runs", 3, *options, "--record", file, "--record-run", 2)
    status, output, _ = run("scenario", file, "--json")
    assert (status, json.loads(output)["status"]) == (0, "won" if found["wins"] > before["wins"] else "lost")
    assert len(json.loads(file.read_bytes())["actions"]) == found["actions"] - before["actions"]


def test_a_recorded_journey_has_a_file_for_each_leg(tmp_path, open_doors):
    simulate("journey", "--bot", "random", "--runs", 1, "--record", tmp_path / "run.json", *open_doors)
    assert run("scenario", *(tmp_path / f"run-{leg}.json" for leg in (1, 2, 3)), *open_doors)[0] == 0


class Seeded:
    seeds = []

    def __init__(self, seed):
        self.seeds.append(seed)

    def choose(self, state):
        state.hp = 99
        return idle(state)


def test_a_designers_class_is_made_for_each_run_and_cannot_touch_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "mine", sys.modules[__name__])
    found = simulate(write_world(tmp_path / "w"), "--bot", "mine:Seeded", "--runs", 2, "--seed", "s")
    assert Seeded.seeds == ["s-0", "s-1"]
    assert max(turn["hp"] for turn in found["worlds"]["quarry"]["turns"]) < 99


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C to a process group")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_the_runs_that_are_done(tmp_path, jobs):
    source = "import pathlib\nfrom tests.sim.proving import idle\n\nclass Slow:\n    choose = staticmethod(idle)\n"
    source += "    def __init__(self, seed):\n        if seed == '0-40': pathlib.Path('going').touch()\n"
    write(tmp_path / "mine.py", source)
    command = [sys.executable, "-m", "doorwalker", "sim", WORLD_IDS[0], "--bot", "mine:Slow", "--json"]
    with subprocess.Popen(
        [*command, "--runs", "1000000", "--jobs", str(jobs)],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as sim:
        try:
            while not (tmp_path / "going").exists() and sim.poll() is None:
                time.sleep(0.02)
            os.killpg(sim.pid, signal.SIGINT)
            output, errors = sim.communicate(timeout=60)
        finally:
            sim.kill()
    assert (sim.returncode, errors) == (130, b"")
    found = json.loads(output)
    assert found["interrupted"] and 0 < found["runs"] < 1_000_000
    whole = simulate(WORLD_IDS[0], "--bot", bot("idle"), "--runs", found["runs"])
    assert (found["actions"], found["worlds"]) == (whole["actions"], whole["worlds"])


def test_only_plays_of_cards_gained_in_an_earlier_world_count_as_carried(tmp_path):
    """The first world fills the deck with Oars, and each play of one in the second adds another, which is new."""
    rowing = sequence(effect("GainCard", template="Oar"), effect("Draw", player=1), progress(1))
    oars = sequence(*[effect("GainCard", template="Oar")] * 10)
    cards = {"Oar": card(rowing), "Dock": hazard(1, onDraw=sequence(oars, WIN)), "Sea": hazard(16, onCleared=WIN)}
    for world, opening in (("dock", "Dock"), ("sea", "Sea")):
        write_world(tmp_path / "saga" / world, dealing(cards, opening, worldId=world))
    found = simulate(write_journey(tmp_path / "saga", "dock", "sea"), "--runs", 1)
    first, last = [leg["carriedPlayRate"] for leg in found["journey"]["legs"]]
    assert (found["wins"], first, found["journey"]["carriedPlayRate"]) == (1, None, last)
    assert 0 < last < 1
