"""A run's past is read from its record, whatever the engine has become."""

import tracemalloc

import pytest

from doorwalker.game import replaying, run_content
from doorwalker.rules import engine
from doorwalker.rules.actions import Choose, Discard
from tests.game.players import PLAN, Player, data, edit_save


@pytest.fixture
def change_the_engine(monkeypatch):
    """Afterwards, card ids start one higher."""
    empty_state = engine.empty_state

    def shifted(world, seed):
        state = empty_state(world, seed)
        state.next_id += 1
        return state

    return lambda: monkeypatch.setattr(engine, "empty_state", shifted)


def past_of(player):
    runs, run_id = player.runs, player.view.id
    replay = [runs.replay(run_id, step) for step in range(runs.replay(run_id, 0).steps + 1)]
    return data([runs.log(run_id), runs.view(run_id).summary, [(each.table, each.beats) for each in replay]])


def test_the_log_chart_and_replay_outlive_the_engine_in_the_store_and_in_an_export(player, tmp_path, change_the_engine):
    before = past_of(player.start(world=PLAN.openers[0], seed="past").wander(200))
    assert len(before[2]) == player.view.revision + 1 > 10
    change_the_engine()
    assert past_of(player.restart()) == before
    elsewhere = Player(tmp_path / "elsewhere")
    elsewhere.game.import_profile(player.game.export_profile())
    assert past_of(elsewhere.open(player.view.id)) == before


def test_undo_and_feats_replay_nothing(traveller, tmp_path, monkeypatch):
    untouched = Player(tmp_path / "untouched", traveller.packs).start(world=PLAN.openers[0]).take_gift().win()
    choosing = traveller.start(world=PLAN.openers[0]).discard("Cache").view.table
    traveller.act(Choose(0))
    monkeypatch.delattr(replaying, "apply")
    monkeypatch.delattr(run_content, "open_run")
    assert traveller.undo().view.table == choosing
    assert traveller.act(Choose(0)).win().view.earned == untouched.view.earned != []


@pytest.mark.parametrize("record", [b"", b"garbled", b"\x1f\x8b\x08"])
def test_a_past_without_a_record_is_worked_out_if_the_rules_still_allow(player, record):
    before = past_of(player.start(world="yard").take_gift())
    edit_save(player, past=record)
    assert past_of(player) == before


@pytest.mark.parametrize("moves", [[Discard(999)], []], ids=["refused", "leading elsewhere"])
def test_a_past_that_cannot_be_shown_is_said_to_be_so_and_the_run_goes_on(player, moves):
    table = player.start(world="yard").take_gift().undo().view.table
    edit_save(player, past=b"", moves=[*moves, Discard(player.id_of("Gate"))])
    assert player.restart().view.table == table
    ended = player.act(Choose(0)).win().view
    told = {ended.lost_past, player.runs.log(ended.id)["lostPast"], player.runs.replay(ended.id, 0).lost_past}
    assert len(told) == 1 and "cannot be shown" in told.pop()
    assert player.runs.replay(ended.id, 0).steps == 2
    assert ended.summary.gained


def test_reading_a_past_takes_memory_in_proportion_to_it(player):
    runs = player.start(world=PLAN.openers[0], seed="0").restart().runs
    tracemalloc.start()
    runs.replay(player.view.id, 0)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 10_000_000
