"""Working out the next table before its move is made."""

import random

import pytest
from msgspec import json

from doorwalker.game import prepared
from doorwalker.game.calls import answer
from doorwalker.game.requests import Act
from doorwalker.game.saved_runs import RunReader
from doorwalker.rules.actions import END_TURN, Play
from doorwalker.view.table import table_view
from tests.support import WORLD_IDS


def prepare(player, action, revision=None):
    return player.runs.prepare(player.view.id, player.view.revision if revision is None else revision, action)


@pytest.fixture
def worked_out(monkeypatch):
    """The states whose tables are worked out from now on."""
    states = []
    monkeypatch.setattr(prepared, "table_view", lambda state: states.append(state) or table_view(state))
    return states


@pytest.mark.parametrize("world", WORLD_IDS)
def test_the_table_is_that_of_the_move_made_whichever_was_prepared(player, world):
    player.game.accept_notice("grief")
    player.start(world=world, seed="ahead")
    chance = random.Random(0)
    for _ in range(8):
        actions = [move.action for move in player.view.table.moves]
        prepare(player, chance.choice(actions))
        player.act(chance.choice(actions))
        with player.game.store.reading() as db:
            assert player.view.table == table_view(RunReader(db).run(player.view.id).state)


def test_a_prepared_move_and_its_undo_work_out_no_table(player, worked_out):
    player.start(world="new-derelict", seed="spared")
    player.act(player.view.table.moves[0].action)
    move = next(move for move in player.view.table.moves if isinstance(move.action, Play) and not move.preview.unknown)
    before = len(worked_out)
    prepare(player, move.action)
    assert len(worked_out) == before + 1
    player.act(move.action).undo()
    assert len(worked_out) == before + 1


@pytest.mark.parametrize(("action", "revision"), [(END_TURN, 0), (END_TURN, 7), (Play(999), 0)])
def test_preparing_stores_nothing_and_tells_nothing(player, action, revision):
    player.start(world="yard", seed="still")
    stored = player.game.store.path.read_bytes()
    assert prepare(player, action, revision) is None
    assert player.game.store.path.read_bytes() == stored


def test_cards_and_art_are_left_out_only_for_one_who_has_those_very_ones(player):
    other = player.start(world="eden-prime", seed="other").view
    here = player.start(world="new-derelict", seed="kept").view
    sent = []
    for key in (None, other.cards_key, here.cards_key):
        view = player.runs.view(here.id)
        ask = Act(view.revision, view.table.moves[0].action, key)
        sent.append(json.decode(answer(player.game, "act", json.encode([here.id, ask]))))
    assert [{"compendium", "art"} & set(each) for each in sent] == [{"compendium", "art"}] * 2 + [set()]
    assert sent[2]["table"]["hand"] or sent[2]["table"]["choice"]
