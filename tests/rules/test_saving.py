"""A state can be saved at any moment, and goes on as if it never had been."""

import msgspec
import pytest

from doorwalker.rules.actions import END_TURN, Choose
from doorwalker.rules.engine import apply
from doorwalker.rules.ruleset import Ruleset
from doorwalker.rules.saving import decode_state, encode
from doorwalker.rules.world import World
from tests.support import FROZEN, Table, card, damage, effect, hazard, mark, modal, sequence

pitfall = pytest.mark.pitfall


def restarted(state):
    """With a world of its own, read back from JSON, as after a restart."""
    return decode_state(encode(state), World(msgspec.json.decode(encode(state.world.ruleset), type=Ruleset)))


def goes_on_alike(state, *actions):
    twin = restarted(state)
    for action in actions:
        (state, events), (twin, twin_events) = apply(state, action), apply(twin, action)
        assert encode((twin, twin_events)) == encode((state, events))
    return twin


@pitfall("reloading changes a reward")
def test_a_restart_before_or_during_an_offer_shows_the_same_cards():
    table = Table("Cache", "Sledge")
    early = restarted(table.state)
    offered = table.play("Sledge", at=0).state.choice.options
    assert restarted(table.state).choice.options == offered
    table.playback.state = early
    assert table.play("Sledge", at=0).state.choice.options == offered
    assert goes_on_alike(table.state, Choose(2), Choose(0)).gained == (offered[2].template, offered[0].template)


@pitfall("changes to cards are lost on load")
def test_keywords_charges_and_half_resolved_effects_survive_a_restart():
    waiting = [mark("Alarm", "nextWorldCard", 2), effect("ForceDestroy", amount=2)]
    charges = [effect("GainKeywordGuard", amount=2), effect("Brace", amount=1)]
    cards = {
        "Ready": card(sequence(*waiting, *charges)),
        "Ask": hazard(9, onEndOfTurn=sequence(effect("DiscardThenDraw", player=1), modal(damage(1)), damage(2))),
        "Toll": hazard(9, onEndOfTurn=damage(4)),
    }
    table = Table("Ask+Lockdown", "Toll+Depression:3", "Ready", **cards).play("Ready").end_turn()
    state = goes_on_alike(table.state, Choose(0))
    assert (state.turn, state.hp, state.keyword_guard, state.brace, len(state.cards)) == (2, 3, 2, 0, 2)
    assert list(state.applied.values()) == [{"Lockdown": 1}, {"Depression": 2}, {"Alarm": 2}]
    assert len(state.player_discard) == 2


@pytest.mark.parametrize("name", ["Charm", "Rock"])
def test_a_choice_asked_by_a_modifier_survives_even_if_a_card_shares_its_name(name):
    modifiers = [{"name": name, "triggers": {"onTurnStart": modal(effect("AddThreatToWorldDeck"))}}]
    table = Table(modifiers=modifiers).end_turn()
    assert goes_on_alike(table.state, Choose(0), END_TURN).turn == 3


@pytest.mark.parametrize(
    "damaged", [lambda saved: saved[:-9], lambda saved: saved.replace(b'"Rock"', b'"Gone"'), lambda _: b"[]"]
)
def test_a_damaged_state_is_refused(damaged):
    table = Table("Rock")
    with pytest.raises(msgspec.DecodeError):
        decode_state(damaged(encode(table.state)), table.state.world)


def test_a_ruleset_survives_json():
    assert msgspec.json.decode(encode(FROZEN), type=Ruleset) == FROZEN
