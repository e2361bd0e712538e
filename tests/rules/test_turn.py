"""The deal, the steps of a turn, the acts and the ways in which a run ends."""

from collections import Counter

import pytest

from doorwalker.rules.actions import END_TURN, Discard, legal_actions
from doorwalker.rules.engine import new_run, open_run
from doorwalker.rules.events import ActBegan, CardDiscarded, CardDrawn
from doorwalker.rules.world import World
from tests.support import FROZEN, Table, card, damage, effect, hazard, moments, on_top, ruleset_with, sequence

pitfall = pytest.mark.pitfall


def acts_of(*acts):
    return [{"cards": [{"templateId": name, "count": count} for name, count in Counter(act).items()]} for act in acts]


def discarding(state):
    return next((action for action in legal_actions(state) if isinstance(action, Discard)), END_TURN)


def dealt(ruleset, seed=0):
    """Each act's number and each hazard's name, as they come to a player who discards everything."""
    return [
        event.act if isinstance(event, ActBegan) else event.card.name
        for _, _, events in moments(World(ruleset), seed, discarding)
        for event in events
        if isinstance(event, ActBegan) or (isinstance(event, CardDrawn) and event.card.template.is_hazard)
    ]


def test_a_run_opens_on_turn_one_with_two_hazards_and_four_cards():
    state, events = open_run(World(ruleset_with(acts=acts_of(["Rock"] * 5, ["Guide"]))), "a seed")
    assert (state.turn, state.act, state.hp, state.energy) == (1, 0, 10, 1)
    assert (len(state.hazards), len(state.cards), len(state.world_draw)) == (2, 4, 3)
    by_id = sorted(state.hand + state.player_draw + state.world_draw, key=lambda held: held.id)
    assert [(held.id, held.name) for held in by_id] == list(enumerate([*FROZEN.deck, *["Rock"] * 5]))
    assert [type(event).__name__ for event in events[:4]] == ["ActBegan", "TurnStarted", "EnergyGained", "CardDrawn"]


def test_a_redraw_set_off_by_the_first_deal_waits_for_the_first_hand():
    jolt = hazard(1, onDraw=effect("DiscardThenDraw", player=1))
    _, events = open_run(World(ruleset_with(templates={"Jolt": jolt}, acts=acts_of(["Jolt"] * 3))), "a seed")
    assert sum(isinstance(event, CardDiscarded) for event in events) == 2


def test_both_decks_are_shuffled_by_the_seed():
    runs = [new_run(World(FROZEN), seed) for seed in range(12)]
    assert len({tuple(run.world_draw[i].id for i in range(3)) for run in runs}) > 6
    assert len({tuple(held.id for held in run.player_draw) for run in runs}) == 12


def test_the_steps_between_two_hands_come_in_order():
    trouble = hazard(9, onEndOfTurn=sequence(effect("DiscardThenDraw", player=1), effect("ForceDestroy", amount=1)))
    cards = {"Trouble": trouble, "Sting": hazard(1, onDraw=damage(1))}
    table = Table("Trouble+Alarm", "Rock", hazards=["Sting"], **cards).end_turn()
    assert [event["kind"] for event in table["events"]] == [
        *["TurnEnded", "HookFired", "RedrawQueued", "DestroyQueued"],
        *["TurnStarted", "KeywordFaded", "EnergyGained"],
        *["CardDrawn", "HookFired", "Damaged"],
        *["CardDrawn"] * 3,
        *["CardDestroyed", "CardDiscarded", "CardDrawn"],
    ]


def test_hazards_stay_without_their_progress_and_player_cards_are_put_away():
    table = Table("Rock", "Tap", "Heave").play("Tap", at="Rock")
    assert (table["played"], table["playerDiscard"]) == (["Tap"], [])
    table.end_turn()
    assert (table.hazards[0], table.state.progress) == ("Rock", {})
    assert (table["played"], sorted(table["playerDiscard"])) == ([], ["Heave", "Tap"])


@pytest.mark.parametrize(("before", "after"), [(0, 1), (4, 5), (5, 5)])
def test_energy_banks_up_to_five(before, after):
    assert Table(energy=before).end_turn()["energy"] == after


@pytest.mark.parametrize(("held", "hazards"), [(0, 2), (1, 3), (2, 3), (4, 5)])
def test_two_hazards_come_while_at_most_one_is_held_and_cards_fill_the_rest(held, hazards):
    table = Table(*["Rock"] * held).end_turn()
    assert (len(table.hazards), len(table.cards)) == (hazards, 6 - hazards)


def test_the_number_of_hazards_is_fixed_before_any_is_drawn():
    table = Table(hazards=["Blink"] * 5, Blink=hazard(1, onDraw=effect("DestroySelf"))).end_turn()
    assert (table.hazards, len(table["worldDraw"])) == ([], 3)


@pytest.mark.parametrize(("held", "hazards"), [(5, 6), (6, 6), (8, 8)])
def test_a_hand_of_hazards_overwhelms_and_the_deal_never_passes_the_hand_size(held, hazards):
    table = Table(*["Rock"] * held).end_turn()
    assert (table["status"], table.state.ending.reason, len(table.hazards)) == ("lost", "overwhelmed", hazards)


def test_having_no_card_left_to_draw_overwhelms():
    assert Table("Rock", deck=[]).end_turn().state.ending.reason == "overwhelmed"


def test_an_empty_deck_takes_in_the_discard_pile_only_when_a_card_is_wanted():
    exact = Table(deck=["Idle"] * 4, discard=["Tap"]).end_turn()
    assert (exact["playerDiscard"], exact.events("Reshuffled")) == (["Tap"], [])
    short = Table(deck=["Idle"], discard=["Tap"] * 5).end_turn()
    assert (short.cards, short["playerDraw"], short["playerDiscard"]) == (["Idle", *["Tap"] * 3], ["Tap"] * 2, [])


def test_a_reshuffle_shuffles():
    def order(seed):
        return tuple(held.id for held in Table(deck=[], discard=["Tap"] * 8, seed=seed).end_turn().state.cards)

    assert len({order(seed) for seed in range(8)}) > 5


@pitfall("hand changes in the middle of a trigger")
def test_end_of_turn_hooks_fire_once_each_for_those_held_and_never_for_one_that_left():
    cards = {
        "Caller": hazard(9, onEndOfTurn=sequence(effect("Draw", world=1), effect("DestroySelf"))),
        "Blast": hazard(9, onEndOfTurn=effect("DealProgressAll", base=1)),
        "Frail": hazard(1, onEndOfTurn=damage(5)),
        "Toll": hazard(9, onEndOfTurn=damage(1)),
    }
    table = Table("Caller", "Blast", "Frail", "Toll", hazards=["Toll", "Rock"], **cards).end_turn()
    assert table.events("HookFired", "sourceId") == [0, 1, 3]
    assert table["hp"] == 9


def test_acts_follow_one_another_and_the_closer_comes_last():
    ruleset = ruleset_with(
        templates={name: hazard(0) for name in ("One", "Two", "Three", "Guide", "Dread")},
        acts=acts_of(["One"] * 3, ["Two"] * 2, ["Guide", "Three", "Three"]),
    )
    for seed in range(5):
        assert dealt(ruleset, seed)[:12] == [0, *["One"] * 3, 1, "Two", "Two", 2, "Three", "Three", "Guide", "Dread"]


def test_a_hazard_adds_the_threat_of_the_act_that_dealt_it():
    templates = {name: hazard(0) for name in ("Flock", "Dread", "Guide", "Rock")}
    templates["Omen"] = hazard(0, onDiscarded=effect("AddThreatToWorldDeck"))
    first, second, last = acts_of(["Omen"], ["Rock"], ["Omen", "Guide"])
    ruleset = ruleset_with(templates=templates, acts=[first | {"threat": "Flock"}, second, last])
    assert dealt(ruleset)[:9] == [0, "Omen", 1, "Rock", "Flock", 2, "Omen", "Dread", "Guide"]


def test_with_no_act_left_the_threat_comes_once_a_turn():
    table = Table("Fright", "Fright", hazards=[], threat="Rock").play("Fright").play("Fright")
    assert table.hazards == ["Rock"]
    assert table.end_turn().hazards == ["Rock"] * 2


def test_the_collapse_starts_on_turn_21_and_grows():
    table = Table(hazards=[], threat="Blink", Blink=hazard(1, onDraw=effect("DestroySelf")))
    assert table.end_turn(19)["hp"] == 10
    assert [table.end_turn()["hp"] for _ in range(4)] == [9, 7, 4, 0]
    assert (table["turn"], table.state.ending.reason, table["events"][-1]["kind"]) == (24, "collapse", "RunEnded")


@pitfall("stalling is the best play")
def test_a_hazard_that_keeps_top_decking_freezes_the_act_but_not_the_clock():
    templates = {
        "Dam": hazard(9, discardable=False, onEndOfTurn=sequence(on_top("Drip"), on_top("Drip"))),
        "Drip": hazard(0),
    }
    ruleset = ruleset_with(templates=templates, acts=acts_of(["Dam", "Drip"], ["Guide"]))
    *_, (_, last, _) = moments(World(ruleset), 0, discarding)
    assert (last.act, last.status, last.ending.reason) == (0, "lost", "collapse")


def test_at_zero_hp_nothing_further_resolves():
    table = Table("Fall", Fall=card(sequence(damage(12), effect("Heal", amount=5), effect("SurviveWorld")))).play(0)
    assert (table["status"], table["hp"], table.state.ending.source.name) == ("lost", 0, "Fall")
    assert legal_actions(table.state) == table.state.stack == []


def test_a_lethal_discard_fires_no_hook_and_clears_nothing():
    cards = {"Wall": hazard(30, onDiscarded=effect("Heal", amount=5)), "Hit": card(effect("DealProgress", base=4))}
    table = Table("Wall+Bargaining", "Exit", "Hit", energy=0, **cards).play("Hit", at="Exit").discard("Wall")
    assert (table["status"], table["hp"], table.state.ending.reason) == ("lost", 0, "discard")
    assert table.hazards == ["Exit"]


def test_dying_at_the_end_of_a_turn_starts_no_other():
    table = Table("Doom", "Doom", Doom=hazard(1, onEndOfTurn=damage(10))).end_turn()
    assert (table["turn"], len(table.events("HookFired")), len(table.events("RunEnded"))) == (1, 1, 1)
