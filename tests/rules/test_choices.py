"""Branches that are part of an action, and questions that pause resolution."""

import pytest

from doorwalker.rules.actions import END_TURN, Choose, legal_actions
from tests.support import FROZEN, Table, card, damage, effect, gate, hazard, modal, progress, sequence

pitfall = pytest.mark.pitfall


def offer(offered=3, chosen=1):
    return effect("OfferBoon", setId="tools", setName="Tools", offeredCount=offered, chooseCount=chosen)


def options(table):
    return table["choice"] and table["choice"]["options"]


@pitfall("a preview assumes an optional branch")
@pytest.mark.parametrize(("branch", "taken"), [(0, [1, 2, 4]), (1, [1, 3, 4])])
@pytest.mark.parametrize("wrap", [lambda inner: inner, lambda inner: gate("Alarm", 1, inner)])
def test_a_cards_first_modal_is_part_of_the_action_and_runs_that_branch_alone(wrap, branch, taken):
    fork = card(sequence(damage(1), wrap(modal(damage(2), damage(3))), damage(4)))
    table = Table("Rock+Alarm", "Fork", Fork=fork).play("Fork", branch=branch)
    assert (table.events("Damaged", "amount"), table["choice"]) == (taken, None)


def test_a_cards_later_modal_pauses_and_keeps_its_target():
    cards = {
        "Forks": card(sequence(modal(damage(1), damage(2)), modal(progress(1), progress(2)))),
        "Thorn": hazard(9, onPartialClear=effect("Brace", amount=1)),
    }
    table = Table("Rock", "Thorn", "Forks", **cards).play("Forks", at="Thorn", branch=0)
    assert legal_actions(table.state) == [Choose(0), Choose(1)]
    assert (table["hp"], table["brace"]) == (9, 0)
    assert (table.choose(1).state.progress, table["brace"]) == ({1: 2}, 1)


def test_a_choice_on_draw_pauses_the_deal():
    table = Table(hazards=["Broker", "Rock"]).end_turn()
    assert (table.hazards, table.cards) == (["Broker"], [])
    assert options(table) == ["Take 1 damage", "This gains Bargaining 2"]
    table.choose(1)
    assert (table.costs, len(table.cards), table["hp"]) == ([2, 5], 4, 10)
    assert table.events("ChoiceMade", "source") == ["Broker"]


def test_a_boon_offers_distinct_cards_of_the_pool_and_the_seed_decides_which():
    offers = [options(Table("Wish", Wish=card(offer()), seed=seed).play("Wish")) for seed in range(20)]
    assert {len(set(names)) for names in offers} == {3}
    assert {name for names in offers for name in names} == set(FROZEN.pools["tools"])


def test_a_small_pool_is_offered_whole_and_a_repeated_card_once():
    table = Table("Wish", Wish=card(offer(offered=9)), pools={"tools": ["Jab", "Heave", "Jab"]}).play("Wish")
    assert options(table) == ["Jab", "Heave"]


def test_boons_are_taken_one_at_a_time_into_the_discard_pile():
    table = Table("Wish", Wish=card(offer(chosen=2))).play("Wish")
    first, second, third = options(table)
    assert options(table.choose(1)) == [first, third]
    assert options(table.choose(1)) is None
    assert table["playerDiscard"] == list(table.state.gained) == [second, third]


def test_declining_a_boon_ends_the_offer_and_the_rest_goes_on():
    table = Table("Wish", Wish=card(sequence(offer(chosen=2), damage(1)))).play("Wish")
    assert (legal_actions(table.state)[-1], table["hp"]) == (Choose(None), 10)
    assert (table.choose(None)["choice"], table["playerDiscard"], table["hp"]) == (None, [], 9)


def test_withheld_cards_are_neither_gained_nor_offered():
    wish = card(sequence(effect("GainCard", template="Heave"), offer(offered=5)))
    some = Table("Wish", Wish=wish, withheld=["Heave", "Sweep"]).play("Wish")
    assert (options(some), some["playerDiscard"]) == (["Unseal", "Burn", "Hush"], [])
    assert Table("Wish", Wish=wish, withheld=FROZEN.pools["tools"]).play("Wish")["choice"] is None


def test_a_hook_has_cards_destroyed_one_at_a_time_and_only_the_minimum_is_forced():
    table = Table("Broker", "Idle", "Key", "Tap", "Jab").discard("Broker")
    assert options(table) == ["Destroy Idle", "Destroy Tap", "Destroy Jab"]
    assert Choose(None) not in legal_actions(table.state)
    assert legal_actions(table.choose(1).state) == [Choose(0), Choose(1), Choose(None)]
    assert (table.choose(0).cards, table["choice"], table["playerDiscard"]) == (["Key", "Jab"], None, [])


@pitfall("a forced choice with no options")
@pytest.mark.parametrize("hand", [[], ["Key"]])
def test_a_forced_pick_with_nothing_to_pick_is_skipped(hand):
    table = Table("Broker", *hand).discard("Broker")
    assert END_TURN in legal_actions(table.state)
    assert table.cards == hand


@pitfall("a forced choice with no options")
def test_a_forced_pick_stops_when_the_cards_run_out():
    toll = hazard(1, onDiscarded=effect("DestroyCardInHand", min=3, max=3))
    assert legal_actions(Table("Toll", "Idle", Toll=toll).discard("Toll").choose(0).state) == [END_TURN]


@pitfall("a forced choice with no options")
def test_discarding_gravity_priority_shift_with_no_cards_leaves_an_action():
    table = Table("Gravity Priority Shift", world="new-derelict").discard(0)
    assert legal_actions(table.state) == [END_TURN]
