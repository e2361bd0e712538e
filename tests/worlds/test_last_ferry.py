"""The Last Ferry: Light, and what the dark gives and takes."""

from collections import defaultdict

from doorwalker.rules.actions import END_TURN, Activate, Discard, Play, legal_actions
from doorwalker.rules.text import plain
from doorwalker.view.preview import preview
from doorwalker.view.table import table_view
from tests.worlds.data import Cards

FERRY = Cards("last-ferry")
TRIM = Activate(0)
BACK = "Face-down hazard (Concealed 2)"


def deck(*hand, light=0, **options):
    return FERRY.table(*hand, **options).with_meters(Light=light)


def test_a_blind_discard_is_priced_with_the_damage_that_all_it_could_be_would_deal():
    prices = [
        table_view(deck("Drifting Timber", hazards=[other] * 3).state).hand[0].discard
        for other in ("Saloon Stove", "Gull on the Rail")
    ]
    assert [(price.total_hp, price.most_hp) for price in prices] == [(2, 2), (0, 2)]


def told(table, action):
    return [(line.source, plain(line.text)) for line in preview(table.state, action).lines]


def test_a_sweep_in_the_dark_tells_what_it_would_clear_and_all_that_it_deals_otherwise():
    table = deck("The Other Ferry", "Dead Reckoning", hazards=["A Voice on the Water"] * 3)
    assert (
        told(table, Play(1))[-1][1]
        == "It is cleared if it is A Voice on the Water; otherwise this move deals it 7 Progress in all."
    )
    assert [change.progress for change in preview(table.state, Play(1)).changes] == [7]
    table = deck("Wet Deck", "Dead Reckoning", hazards=["Gull on the Rail"] * 3)
    assert told(table, Play(1))[-1] == (BACK, "It is cleared, whichever it is.")


def test_what_follows_whichever_hazard_is_face_down_is_told():
    table = deck("Wet Deck", "Moths", "Tap", hazards=["Gull on the Rail"] * 3, habits=["No Goodbyes"])
    assert told(table, END_TURN)[-2:] == [
        ("No Soundings", "You take 1 damage."),
        (None, "What you cannot see yet may cost up to 2 HP."),
    ]
    assert "No Goodbyes" in dict(told(table, Discard(0)))


def test_the_reward_of_a_hazard_that_must_be_cleared_in_the_dark_is_told_past_a_draw():
    table = deck("Gull on the Rail", "Scout Ahead", hazards=["Moths"] * 3, deck=["Tap", "Idle"] * 4)
    assert ("Gull on the Rail", "You gain 1 Energy.") in told(table, Play(1))


def test_the_hurricane_lamp_can_be_lit_with_nothing_to_aim_at():
    assert deck("Wet Deck", "Hurricane Lamp").play("Hurricane Lamp", branch=1).hazards == ["Wet Deck"]


def test_a_hazard_goes_face_down_as_the_light_falls_and_cannot_be_aimed_at():
    table = deck("Drifting Timber", light=2, deck=["Tap"] * 9, hazards=["Wet Deck"] * 9)
    assert table.hazards == ["Drifting Timber"]
    assert set(table.end_turn().hazards) == {BACK}
    assert not any(isinstance(action, Play) for action in legal_actions(table.state))


def test_progress_dealt_by_feel_is_kept_when_the_lamp_is_trimmed():
    table = deck("Drifting Timber", "Rock", "Tap", "Tap").play("Tap", "Rock").play("Tap", "Rock").take(TRIM)
    assert (table.hazards[0], table.state.progress[0], table.state.energy) == ("Drifting Timber", 2, 4)
    assert deck("Drifting Timber", "Idle", light=2).play("Idle").state.progress == {}


def test_a_blind_discard_is_cheap_and_still_hurts():
    blind, seen = (deck("Drifting Timber", light=light).discard(0).state for light in (0, 2))
    assert blind.energy == 4 > seen.energy and blind.hp == seen.hp < 10


def test_ending_a_turn_in_the_dark_warns_of_the_worst_that_it_could_be():
    table = deck("Gull on the Rail", hazards=["Pebble", "Pebble", "Sandbar"])
    table.state.hp = 3
    assert preview(table.state, END_TURN).verdict == "risky"


def test_no_number_gives_a_hazard_away():
    costs = defaultdict(set)
    for name in {name for act in FERRY.acts for name in act}:
        costs[FERRY.keywords(name).get("Concealed")].add(FERRY.cost(name))
    assert all(max(each) >= 2 * min(each) for each in costs.values()) and len(costs) == 3


def test_some_rewards_are_best_in_the_dark_and_some_in_the_light():
    def dealt(reward, light):
        table = deck("Wall", "Loose Lorry", reward, light=light, Wall={"kind": "world", "cost": 99})
        table.play(reward, 0 if FERRY.own[reward].variants[0].needs_target else None)
        return sum(table.state.progress.values())

    assert dealt("Dead Reckoning", 0) > dealt("Dead Reckoning", 3)
    assert dealt("Signal Flare", 0) < dealt("Signal Flare", 3)


def test_light_falls_twice_as_fast_from_the_second_act():
    def light_after_a_turn(act):
        table = deck("Tap", light=5, hazards=["Pebble"] * 9)
        table.state.act = act
        return table.end_turn().state.meters["Light"]

    assert [light_after_a_turn(act) for act in range(3)] == [4, 3, 3]


def test_the_wreckers_are_best_met_in_the_dark_until_the_last():
    assert deck("False Beacon", light=3).costs == [FERRY.cost("False Beacon") + 3]
    assert [deck("White Water", "Idle", light=light).play("Idle").state.progress for light in (0, 1)] == [{0: 1}, {}]
    assert deck("The Teeth", light=3).costs == [FERRY.cost("The Teeth") - 6]


def test_the_open_sea_is_dearer_while_anything_lies_face_down():
    dark, lit = (deck("No Lights Astern", "Wet Deck", light=light) for light in (0, 2))
    assert dark.costs[0] == lit.costs[0] + 5


def test_a_face_down_hazard_that_can_be_only_one_thing_says_what_it_will_do():
    def labels(other):
        return [rule.label for rule in table_view(deck("Wet Deck", hazards=[other] * 3).state).hand[0].face.rules]

    assert labels("Moths") == ["It must be", "End of turn", "Discarded"]
    assert labels("Gull on the Rail") == ["One of"]
