"""Midsummer Market: Frozen cards, and the Heat that they earn."""

from doorwalker.rules.actions import Activate, Play, legal_actions
from doorwalker.view.table import table_view
from tests.worlds.data import Cards

MARKET = Cards("midsummer-market")
ICE, THAW, MELT = map(Activate, range(3))


def stall(*hand, heat=0, **options):
    return MARKET.table(*hand, **options).with_meters(Heat=heat)


def playable(table):
    ids = {action.card for action in legal_actions(table.state) if isinstance(action, Play)}
    return {card.name for card in table.state.cards if card.id in ids}


def test_a_card_on_ice_earns_heat_takes_a_slot_and_is_ready_in_the_next_hand():
    table = stall("Pebble", "Sledge", "Tap").take(ICE).choose(0)
    assert playable(table) == {"Tap"}
    table.end_turn()
    assert (len(table.state.hand), table.state.meters["Heat"]) == (6, 1) and "Sledge" in playable(table)


def test_hail_freezes_the_dearest_card_of_the_new_hand_for_two_turns():
    table = stall(hazards=["Hail", *["Pebble"] * 9], deck=["Idle", "Force It", *["Idle"] * 20])
    assert ["Force It" in playable(table.end_turn()) for _ in range(3)] == [False, False, True]


def test_heat_thaws_a_card_or_melts_a_hazard_and_otherwise_keeps():
    assert not {THAW, MELT} & set(legal_actions(stall("Rock", "Tap+Frozen", heat=1).state))
    thawed = stall("Rock", "Tap+Frozen", heat=2).take(THAW)
    assert (playable(thawed), thawed.state.meters["Heat"]) == ({"Tap"}, 0)
    assert stall("Rock", heat=3).take(MELT).hazards == []
    assert stall(heat=4).end_turn(2).state.meters["Heat"] == 4


def test_ice_wine_works_while_it_is_frozen():
    kept, left = (stall(wine, hazards=["Rock"] * 9).end_turn() for wine in ("Ice Wine+Frozen", "Ice Wine"))
    assert kept.costs[0] < left.costs[0]


def test_a_cold_store_upgrades_what_is_kept():
    assert "Search+" in stall("Cold Store", "Search+Frozen").play("Cold Store").end_turn().cards


def test_a_discarded_hazard_burns_for_heat():
    assert stall("Rock", heat=1).discard(0).state.meters["Heat"] == 4


def test_melt_is_shown_as_used_only_after_its_third_use():
    table = stall("Moraine", heat=9)
    assert [table_view(table.take(MELT).state).abilities[2].used for _ in range(3)] == [False, False, True]


def test_like_cards_in_a_choice_are_shown_as_they_stand():
    choice = table_view(stall("Tap+Frozen", "Tap+Frozen:2", heat=2).take(THAW).state).choice
    assert [badge.value for option in choice.options for badge in option.faces[0].keywords] == [1, 2]


def test_leaving_the_glacier_costs_all_heat_and_the_ice_sheet_rewards_keeping_it():
    assert {stall("The Glacier", heat=heat).discard(0).state.meters["Heat"] for heat in (0, 7)} == {3}  # as it burns
    assert stall("Moraine", heat=7).costs == [MARKET.cost("Moraine") - 7]
