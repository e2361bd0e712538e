"""Whole runs under scripted policies. They keep off the road, whose elites no such policy can face."""

from functools import cache, partial

import pytest

from doorwalker.rules.actions import END_TURN, Choose, Play, legal_actions
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.effects.flow import Modal
from doorwalker.rules.engine import apply
from doorwalker.rules.events import ActBegan, HazardCleared, KeywordApplied
from doorwalker.rules.keywords import bearers
from doorwalker.rules.state import find
from doorwalker.rules.world import World
from tests.support import at_random, built_in, careful, moments, ruleset_with
from tests.worlds.data import Cards

req = pytest.mark.req
SEEDS = range(100)
SHIP, EDEN, ARCHIVE = Cards("new-derelict"), Cards("eden-prime"), Cards("answers")
SEALING = ("Bulkhead 7-C Seals", "Corridor Becomes Lifeboat")


def through_act_one(world, seed, policy):
    """The states and events of a run up to the start of Act 2, and whether it got there."""
    states, happened = [], []
    for _, state, events in moments(world, seed, policy):
        states.append(state)
        for event in events:
            if event == ActBegan(None, 1):
                return states, happened, True
            happened.append(event)
    return states, happened, False


def ending(world, seed, policy):
    *_, (_, last, _) = moments(world, seed, policy)
    return last


@cache
def sturdy(cards):
    """The world with HP and a card to spare. Its threat is priced for the road's cards, which this run never gets."""
    spare = {"name": "Sturdy", "constants": {"maxHp": 40, "handSize": 1}}
    return World(ruleset_with(cards.off_road.ruleset, modifiers=[spare]))


def without_shortcuts(state):
    return legal_actions(state)[-1 if state.choice.may_decline else 0] if state.choice else careful(state)


def taxes(state):
    return [effective_cost(state, held).total - held.template.cost.total for held in state.hazards]


@req("DERELICT-31", "DERELICT-50")
def test_prompt_play_passes_act_one_with_at_most_one_seal_and_pays_no_tax():
    for seed in SEEDS:
        states, events, passed = through_act_one(SHIP.off_road, seed, without_shortcuts)
        assert passed, seed
        assert max(len(bearers(state, "Lockdown")) for state in states) <= 1, seed
        cleared = [event for event in events if isinstance(event, HazardCleared)]
        assert [event.cost for event in cleared] == [event.card.template.cost.total for event in cleared], seed


@req("DERELICT-31")
def test_prompt_play_that_takes_no_shortcut_never_meets_a_seal():
    states = (state for seed in SEEDS for _, state, _ in moments(sturdy(SHIP), seed, without_shortcuts))
    assert not any(bearers(state, "Lockdown") for state in states)


@req("DERELICT-50")
def test_leaving_seals_builds_a_cluster_whose_tax_climbs_until_it_strands_the_player():
    highest, stranded = [], 0
    for seed in SEEDS[:50]:
        states = [state for _, state, _ in moments(SHIP.off_road, seed, partial(careful, hold=SEALING))]
        for state in states:
            sealed = bearers(state, "Lockdown")
            paying = [held.id in sealed and held.name in SHIP.own for held in state.hazards]
            assert taxes(state) == [pays * (len(sealed) - 1) for pays in paying]
        stranded += states[-1].status == "lost"
        highest.append(max(tax for state in states for tax in [0, *taxes(state)]))
    assert stranded >= 45
    assert min(highest) >= 1
    assert max(highest) >= 2


@req("DERELICT-50")
@pytest.mark.parametrize("valve", ["Manual Release", "Override Badge"])
def test_a_valve_lowers_the_tax_of_a_cluster_that_formed_in_play(valve):
    world = World(ruleset_with(SHIP.off_road.ruleset, deck=[*SHIP.off_road.ruleset.deck, valve]))
    relieved = 0
    for seed in SEEDS[:100]:
        for _, state, _ in moments(world, seed, partial(careful, hold=SEALING)):
            plays = [a for a in legal_actions(state) if isinstance(a, Play) and find(state.cards, a.card).name == valve]
            if plays and any(taxes(state)):
                assert sum(taxes(apply(state, plays[0])[0])) < sum(taxes(state))
                relieved += 1
    assert relieved


@req("EDEN-restraint")
def test_restraint_passes_act_one_without_any_alarm():
    for seed in SEEDS:
        _, events, passed = through_act_one(EDEN.off_road, seed, partial(careful, refuse=["Fruit Offered Too Quickly"]))
        assert passed, seed
        assert [event for event in events if isinstance(event, KeywordApplied)] == [], seed


@req("EDEN-verb", "EDEN-gift-hazard")
def test_taking_every_gift_raises_alarm_in_act_one_on_most_seeds():
    runs = [through_act_one(EDEN.off_road, seed, careful)[1] for seed in SEEDS[:50]]
    assert sum(any(isinstance(event, KeywordApplied) for event in events) for events in runs) > 25


@req("W14-16")
@pytest.mark.parametrize("name", sorted({name for name in ARCHIVE.acts[0] if ARCHIVE.effects(name, Modal, "onDraw")}))
def test_either_side_of_a_bargain_can_leave_the_player_better_off_after_act_one(name):
    def hp_after(seed, option):
        def policy(state):
            return Choose(option) if state.choice and state.choice.cause.card.name == name else careful(state)

        state = through_act_one(ARCHIVE.off_road, seed, policy)[0][-1]
        return state.hp + state.energy

    margins = [hp_after(seed, 0) - hp_after(seed, 1) for seed in SEEDS[:60]]
    assert min(margins) < 0 < max(margins)


@req("W14-16")
def test_the_debt_that_small_print_hides_surfaces_in_act_one_on_most_seeds():
    def policy(state):
        return Choose(1) if state.choice and not state.choice.may_decline else careful(state, refuse=["Small Print"])

    runs = [through_act_one(ARCHIVE.off_road, seed, policy)[0] for seed in SEEDS[:50]]
    assert sum(any(held.name == "The Debt Comes Due" for s in states for held in s.hazards) for states in runs) > 25


@pytest.mark.pitfall("stalling is the best play")
@pytest.mark.parametrize(("cards", "held"), [(SHIP, "Bulkhead 7-C Seals"), (ARCHIVE, "The Shape of a Door")])
def test_holding_a_hazard_that_top_decks_ends_and_wins_no_more_often(cards, held):
    def wins(policy):
        return sum(ending(sturdy(cards), seed, policy).status == "won" for seed in SEEDS[:60])

    assert wins(partial(careful, hold=[held])) < wins(careful)


@pytest.mark.parametrize("cards", [SHIP, EDEN, ARCHIVE], ids=lambda cards: cards.id)
def test_the_door_can_be_reached_but_not_by_waiting_and_random_play_ends(cards):
    def waiting(state):
        return Choose(0) if state.choice else END_TURN

    assert any(ending(sturdy(cards), seed, careful).status == "won" for seed in SEEDS)
    assert all(ending(sturdy(cards), seed, waiting).status == "lost" for seed in SEEDS[:20])
    hardest = built_in(cards.id, 10)
    assert all(ending(hardest, seed, at_random(seed)).ending for seed in SEEDS[:20])
