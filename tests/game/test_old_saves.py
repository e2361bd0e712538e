"""Saves of every released format open whole and play on. The files in `format-1/` are never made again."""

import gzip
import json
from pathlib import Path

import pytest

from tests.game.players import Player, data

FORMAT_1 = Path(__file__).parent / "format-1"
EXPECTED = json.loads((FORMAT_1 / "expected.json").read_text())


def unpacked(name):
    return gzip.decompress((FORMAT_1 / f"{name}.gz").read_bytes())


@pytest.fixture(params=["store", "export"])
def veteran(request, home):
    if request.param == "store":
        home.mkdir()
        (home / "doorwalker.sqlite3").write_bytes(unpacked("doorwalker.sqlite3"))
    player = Player(home)
    if request.param == "export":
        assert player.game.import_profile(unpacked("doorwalker-profile.json")).added == len(EXPECTED["runs"])
        player.game.accept_notice("grief")  # an import leaves that to each player
    return player


def essentials(view):
    """What a run's save decides, whatever later releases show beside it."""
    table = data(view.table)
    return {
        "position": [view.status, view.revision, view.leg, view.can_undo, table["turn"], table["hp"], table["energy"]],
        "hand": [[held["id"], held["face"]["name"], held["face"]["cost"], held["progress"]] for held in table["hand"]],
        "waitsFor": "choice" if table["choice"] else "interlude" if view.interlude else None,
    }


def profile_essentials(player):
    home = data(player.game.home())
    return {
        "messages": home["messages"],
        "volume": home["settings"]["volume"],
        "taught": home["taught"],
        "notices": [notice for notice, view in home["notices"].items() if view["seen"]],
        "feats": {feat["id"]: feat["earned"] for feat in home["feats"] if feat["earned"]},
        "tiers": {world["id"]: world["tier"] for world in home["worlds"] if world["tier"]},
        "chronicle": [run.id for run in player.chronicle().runs],
    }


def test_format_1_opens_whole_replays_and_plays_on(veteran):
    assert profile_essentials(veteran) == EXPECTED["profile"]
    for run_id, expected in EXPECTED["runs"].items():
        view = veteran.open(run_id).view
        assert essentials(view) == expected
        assert veteran.runs.replay(run_id, veteran.runs.replay(run_id, 0).steps).table.hand == view.table.hand
        if view.can_undo:
            veteran.undo()
        if view.interlude:
            veteran.cross()
        assert (veteran.wander(4).view.revision > view.revision) == (view.status == "playing")
