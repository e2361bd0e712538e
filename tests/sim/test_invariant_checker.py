"""The checker passes a sound state and names each kind of damage."""

import pytest
from msgspec.structs import replace

from doorwalker.rules.engine import open_run
from doorwalker.rules.events import TurnEnded
from doorwalker.rules.turn import START_TURN
from doorwalker.rules.world import World
from doorwalker.sim.counting import observer
from doorwalker.sim.playing.invariants import BrokenInvariant, Census, check
from tests.sim.proving import simulate
from tests.support import FROZEN, WORLD_IDS, Table

DAMAGE = {
    "in two places": lambda s: {"played": s.cards[:]},
    "never minted": lambda s: {"next_id": 1},
    "Tap is among the hazards": lambda s: {"world_draw": s.cards, "cards": []},
    "Rock is among the player's": lambda s: {"played": s.hazards, "hazards": []},
    "Progress lies on": lambda s: {"progress": {1: 1}},
    "not in hand": lambda s: {"applied": {2: {"Alarm": 1}}},
    "keyword is below 1": lambda s: {"applied": {0: {"Alarm": 0}}},
    "HP is 99": lambda s: {"hp": 99},
    "Energy is -1": lambda s: {"energy": -1},
    "size of the hand": lambda s: {"cards": s.player_draw, "player_draw": []},
    "known player cards": lambda s: {"player_known": 99},
    "known hazards": lambda s: {"world_known": 99},
    "Brace or Guard": lambda s: {"brace": -1},
    "the status is won": lambda s: {"status": "won"},
    "half resolved": lambda s: {"stack": [START_TURN], "events": [TurnEnded(None)]},
    "at 0 HP": lambda s: {"hp": 0},
    "still stands": lambda s: {"progress": {0: 3}},
}


@pytest.mark.parametrize("breach", DAMAGE)
def test_each_breach_is_named(breach):
    state = Table("Rock", "Tap").state
    check(state)
    with pytest.raises(BrokenInvariant, match=breach):
        check(replace(state, **DAMAGE[breach](state)))


def test_a_choice_with_no_answer_is_a_breach():
    table = Table(
        "Fork", Fork={"kind": "world", "cost": 0, "onDiscarded": {"kind": "Modal", "branches": [{"kind": "None"}]}}
    )
    state = table.discard("Fork").state
    with pytest.raises(BrokenInvariant, match="no action is legal"):
        check(replace(state, choice=replace(state.choice, options=())))


def test_a_card_that_vanishes_without_an_event_is_a_breach():
    census, (state, events) = Census(), open_run(World(FROZEN), "0")
    census.check(state, events)
    lost = state.player_draw.pop()
    with pytest.raises(BrokenInvariant, match=rf"cards \[{lost.id}\] vanished"):
        census.check(state, [])


def test_the_command_fails_on_a_breach_only_when_asked_to_look(monkeypatch):
    step = observer.step

    def leaky_step(state, action):
        events = step(state, action)
        state.brace = -1 if state.ending else state.brace
        return events

    monkeypatch.setattr(observer, "step", leaky_step)
    options = (WORLD_IDS[0], "--bot", "random", "--runs", 2)
    assert simulate(*options)["brokenInvariants"] == 0
    found = simulate(*options, "--invariants", status=1)
    assert (found["brokenInvariants"], found["problems"]) == (2, {"An invariant broke: Brace or Guard is below 0": 0})
