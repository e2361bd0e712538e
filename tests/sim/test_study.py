"""Bots learn a world by playing it, whatever its cards do."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from doorwalker.sim.bots.knowledge import shipped_studies
from doorwalker.sim.playing import studying
from tests.content.authors import run, write_world
from tests.sim.proving import WIN, dealing, simulate
from tests.support import card, damage, effect, hazard, progress
from tools.study import built_in_setups

WORLDS = Path(__file__).parent / "worlds"
BALANCE = import_module("doorwalker.cli.balance")


@pytest.mark.parametrize("name", ["discount", "two-step-win", "junk"])
def test_a_world_that_turns_on_an_unusual_card_is_won(name):
    assert simulate(WORLDS / name, "--runs", 30, "--study", 120)["winRate"] >= 0.9


def two_halves():
    """Flint and Tinder are each a dead card, and together the only way to win. Crumb helps a little."""
    lit = effect("If", when={"count": {"cards": {"pile": "owned", "named": "Tinder"}}}, then=WIN)
    offer = effect("OfferBoon", setId="finds", setName="Finds", offeredCount=3, chooseCount=1)
    cards = {
        "Chest": hazard(1, onCleared=offer),
        "Cold": hazard(99, discardable=False, onEndOfTurn=damage(2)),
        "Flint": card(lit),
        "Tinder": card(effect("None")),
        "Crumb": card(progress(2)),
    }
    world = dealing(cards, "Cold", pools={"finds": ["Crumb", "Flint", "Tinder"]}, threat="Cold")
    world["deckComposition"]["acts"].insert(
        0, {"cards": [{"templateId": "Chest", "count": 2}, {"templateId": "Rock", "count": 4}]}
    )
    world["deckComposition"]["acts"][1]["cards"][0]["count"] = 5
    return world


def test_two_cards_that_are_worthless_apart_are_drafted_together(tmp_path):
    folder = write_world(tmp_path / "w", two_halves())
    assert simulate(folder, "--runs", 30)["winRate"] < 0.2
    assert simulate(folder, "--runs", 30, "--study", 160)["winRate"] > 0.7


def test_a_study_is_the_same_for_any_number_of_workers_and_is_made_once(home, monkeypatch):
    def figures(*options):
        return simulate(WORLDS / "junk", "--runs", 6, "--study", 40, *options) | {"cpuSeconds": 0}

    alone = figures()
    (file,) = (home / "studies").iterdir()
    first = file.read_bytes()
    file.unlink()
    assert (figures("--jobs", 2), file.read_bytes()) == (alone, first)
    monkeypatch.delattr(studying, "study")
    assert figures() == alone


def test_each_ending_that_is_played_for_has_a_study_of_its_own(home, tmp_path):
    ways = {name: hazard(1, onCleared=effect("SurviveWorld", ending=name)) for name in ("Sea", "Sky")}
    folder = write_world(tmp_path / "w", dealing(ways, *ways))
    for options in ([], ["--ending", "Sea"], ["--ending", "Sky"], ["--ending", "Sea"]):
        simulate(folder, "--runs", 1, *options)
    assert len(list((home / "studies").iterdir())) == 3


def test_each_built_in_world_ships_with_a_study_of_its_content():
    keys = {study.key for study in shipped_studies().values()}
    stale = [name for name, setup in built_in_setups() if studying.study_key(setup) not in keys]
    assert stale == [], "run: python -m tools.study"


def test_balance_fails_a_world_that_anyone_wins_and_says_where_to_look(tmp_path):
    folder = write_world(tmp_path / "w", dealing({"Dawn": hazard(9, onDraw=WIN)}, "Dawn"))
    status, out, _ = run("balance", folder, "--scale", 0.4, "--jobs", 1)
    assert status == 1 and "is not fair yet" in out
    assert "random wins: Aimless play wins" in out and "The run is short" in out and "Act 1 is dull" in out


def test_balance_that_runs_out_of_time_still_hears_every_bot_says_so_and_keeps_no_study(home, monkeypatch):
    monkeypatch.setattr(BALANCE, "STUDY_SECONDS", -1)
    monkeypatch.setattr(BALANCE, "PLAY_SECONDS", -1)
    _, out, _ = run("balance", WORLDS / "junk", "--study", 400, "--jobs", 1)
    assert "planner wins" in out and "There was time for 4 of 444 runs" in out
    assert not (home / "studies").exists()


def test_balance_at_a_given_scale_ignores_the_clock_and_the_number_of_workers(monkeypatch):
    monkeypatch.setattr(BALANCE, "PLAY_SECONDS", -1)
    alone, together = (run("balance", WORLDS / "junk", "--scale", 0.05, "--jobs", jobs, "--json") for jobs in (1, 2))
    assert alone == together and json.loads(alone[1])["runs"] == 23


def test_without_rewards_junk_is_still_dealt():
    (world,) = simulate(WORLDS / "junk", "--runs", 4, "--no-rewards")["worlds"].values()
    assert world["rewards"] == {} and world["cards"]["Mould"]["drawn"] > 0


def test_a_doomed_bots_last_discard_is_not_blamed(tmp_path):
    cards = {"Fang": hazard(99, discardable=False, onEndOfTurn=damage(99)), "Boulder": hazard(99)}
    world = simulate(
        write_world(tmp_path / "w", dealing(cards, "Fang", "Boulder")), "--bot", "tests.sim.proving:hasty", "--runs", 3
    )
    (detail,) = world["worlds"].values()
    assert (detail["endings"], detail["hazards"]["Fang"]["kills"], detail["hazards"]["Boulder"]["kills"]) == (
        {"damage": 3},
        3,
        0,
    )


def test_dealt_and_spawned_copies_are_counted_apart_and_a_flood_of_rewards_is_flagged(tmp_path):
    gift = effect("Modal", branches=[effect("GainCard", template="Crumb")])
    cards = {"Gift": hazard(9, onEndOfTurn=effect("Sequence", steps=[gift, damage(1)])), "Crumb": card(progress(1))}
    folder = write_world(tmp_path / "w", dealing(cards, "Gift", threat="Gift"))
    (detail,) = simulate(folder, "--bot", "tests.sim.proving:idle", "--runs", 100)["worlds"].values()
    counts = detail["hazards"]["Gift"]
    assert counts["dealt"]["drawn"] == 100 and counts["spawned"]["drawn"] == counts["drawn"] - 100 > 0
    assert "flooding" in detail["rewards"]["Crumb"]["flags"]
