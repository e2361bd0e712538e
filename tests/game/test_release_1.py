"""Forty-three runs that the first release made. The files in `release-1/` are never made again."""

import gzip
import json
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

from doorwalker.game.replaying import Move, replayed
from doorwalker.game.saved_runs import RunReader
from doorwalker.game.store import Store
from doorwalker.view.table import table_view
from tests.game.players import Player, data, sql


def unpacked(name):
    return gzip.decompress((Path(__file__).parent / "release-1" / f"{name}.gz").read_bytes())


EXPECTED = json.loads(unpacked("expected.json"))
RUNS = EXPECTED["runs"]


def assert_shows(view, step):
    """Later releases may add fields to an event."""
    table = view.table
    assert [view.leg, table.turn, table.hp, table.energy] == [step[key] for key in ("leg", "turn", "hp", "energy")]
    assert [[card.id, card.face.name, card.face.cost, card.progress] for card in table.hand] == step["hand"]
    told = zip(data(view.beats), step["events"], strict=True) if view.beats else ()
    assert all(event.items() <= beat.items() for beat, event in told)


@pytest.fixture(params=["store", "export"])
def veteran(request, home):
    if request.param == "store":
        home.mkdir()
        (home / "doorwalker.sqlite3").write_bytes(unpacked("doorwalker.sqlite3"))
    player = Player(home)
    if request.param == "export":
        player.game.import_profile(unpacked("doorwalker-profile.json"))
        player.game.accept_notice("grief")
    return player


def test_every_run_opens_with_its_whole_past_and_plays_on(veteran):
    assert not veteran.game.record_pasts(60)
    assert sql(veteran.game.store.path, "SELECT count(*) FROM runs WHERE length(past)") == [(len(RUNS),)]
    home = data(veteran.game.home())
    assert {feat["id"]: feat["earned"] for feat in home["feats"] if feat["earned"]} == EXPECTED["feats"]
    assert home["messages"] == []
    for run_id, run in RUNS.items():
        view = veteran.open(run_id).view
        assert (view.code, view.status, view.can_undo, view.outdated) == (
            run["code"],
            run["status"],
            run["canUndo"],
            False,
        )
        assert_shows(view, run["steps"][-1])
        for step in (0, len(run["moves"]) // 2, len(run["moves"])):
            shown = veteran.runs.replay(run_id, step)
            assert (shown.steps, shown.lost_past) == (len(run["moves"]), None)
            assert_shows(shown, run["steps"][step])
        if view.can_undo:
            assert_shows(veteran.undo().view, run["steps"][-2])
        if view.interlude:
            veteran.cross()
        assert (veteran.wander(3).view.revision > view.revision) == (view.status == "playing")


def test_the_old_file_is_kept_and_its_backup_still_mends_it(home):
    file = unpacked("doorwalker.sqlite3")
    for name, stored in (("sound", file), ("damaged", file[: len(file) // 2])):
        (home / name).mkdir(parents=True)
        (home / name / "doorwalker.sqlite3").write_bytes(stored)
        (home / name / "doorwalker.backup.sqlite3").write_bytes(file)
        assert sql(Store(home / name).path, "SELECT count(*) FROM runs") == [(len(RUNS),)]
    assert (home / "sound" / "doorwalker.before-upgrade.sqlite3").read_bytes() == file


@pytest.mark.parametrize("run", RUNS.values(), ids=RUNS)
def test_a_code_gives_the_very_same_run(player, run):
    player.game.accept_notice("grief")
    with player.start(code=run["code"]).game.store.reading() as db:
        content = RunReader(db).run(player.view.id).content
    snapshots = replayed(content, player.view.seed, msgspec.convert(run["moves"], list[Move]))
    for snapshot, step in zip(snapshots, run["steps"], strict=True):
        table = table_view(snapshot.state, previews=False)
        assert_shows(SimpleNamespace(leg=snapshot.loadout.leg, table=table, beats=snapshot.beats), step)


@pytest.mark.parametrize("run", RUNS.values(), ids=RUNS)
def test_a_saved_scenario_opens_at_the_same_position(player, run):
    player.game.accept_notice("grief")
    assert_shows(player.scenario(**run["scenario"]).view, run["steps"][-1] | {"leg": 0})
