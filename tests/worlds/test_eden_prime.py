"""Eden Prime's roles. Those that need no number from the data are in tests/scenarios/eden-prime."""

import pytest

from doorwalker.rules.effects.flow import ProgressGate
from doorwalker.rules.effects.keywords import ApplyKeyword
from doorwalker.rules.effects.rewards import OfferBoon
from doorwalker.rules.effects.vitals import DamageScaled
from tests.support import card, progress
from tests.worlds.data import Cards

req = pytest.mark.req
EDEN = Cards("eden-prime")
CRY, GROVE, FLOWERS = "First Warning Cry", "The Quiet Grove", "Flowers Face the Wrong Sun"
SWARM, HERD, PARADISE = "Curious Swarm", "The Herd Misunderstands", "Paradise Runs"


@req("EDEN-alarm-fades", "EDEN-alarm-is-applied")
def test_alarm_is_always_applied_at_two_and_never_authored():
    assert {
        part.value for name in EDEN.own for part in EDEN.effects(name, ApplyKeyword) if part.keyword == "Alarm"
    } == {2}
    assert [name for name in EDEN.own if "Alarm" in EDEN.keywords(name)] == []


@req("EDEN-alarm-on-draw")
@pytest.mark.parametrize(("name", "when_calm"), [(CRY, 0), (GROVE, 0), (FLOWERS, 1), (PARADISE, 1)])
def test_four_hazards_alarm_at_random_on_draw_but_those_of_act_one_only_after_a_first_alarm(name, when_calm):
    def alarms(held):
        return EDEN.table(held, "Panic", hazards=[name]).play("Panic").events("KeywordApplied", "byChance")

    assert (alarms("Rock"), alarms("Rock+Alarm")) == ([True] * when_calm, [True])
    assert (name in EDEN.acts[0]) == (not when_calm)


@req("EDEN-seeder")
def test_the_cry_spreads_once_another_card_is_alarmed():
    assert EDEN.table("Rock", CRY).end_turn().bearing("Alarm").keys() == {1}
    *_, startled = EDEN.around_gate(CRY, "onEndOfTurn")
    assert startled.bearing("Alarm").keys() == {0, 1}


GATED = [
    (SWARM, "onEndOfTurn", "RedrawQueued"),
    (SWARM, "onPartialClear", "DestroyQueued"),
    (HERD, "onEndOfTurn", "CardAdded"),
    (HERD, "onPartialClear", "CardAdded"),
    (GROVE, "onEndOfTurn", "CardAdded"),
    (PARADISE, "onPartialClear", "CardAdded"),
]


@req("EDEN-gated-creatures", "EDEN-verb")
@pytest.mark.parametrize(("name", "hook", "harm"), GATED)
def test_a_gentle_hazard_turns_only_when_enough_cards_are_alarmed(name, hook, harm):
    calm, startled = EDEN.around_gate(name, hook)
    assert (calm.events(harm, "source"), startled.events(harm, "source")) == ([], [name])


@req("EDEN-valve-cards", "EDEN-guard")
@pytest.mark.parametrize(("name", "hook", "harm"), GATED)
def test_stillness_lesson_stops_that_and_is_idle_on_a_calm_board(name, hook, harm):
    calm, startled = EDEN.around_gate(name, hook, "Stillness Lesson")
    assert (startled.events(harm), startled["keywordGuard"]) == ([], calm["keywordGuard"] - 1)


@req("EDEN-greed-reader", "EDEN-restraint")
@pytest.mark.parametrize(("short_by", "alarmed"), [(1, []), (0, [0])])
def test_the_flowers_notice_a_greedy_turn(short_by, alarmed):
    push = card(progress(EDEN.effect(FLOWERS, ProgressGate, "onEndOfTurn").min - short_by))
    table = EDEN.table("Rock", FLOWERS, "Pebble", "Push", Push=push).play("Push", at="Pebble").end_turn()
    assert list(table.bearing("Alarm")) == alarmed


@req("EDEN-boon-fetch")
def test_the_grove_offers_one_gift_from_both_families():
    boon = EDEN.effect(GROVE, OfferBoon, "onCleared")
    pool = set(EDEN.world.ruleset.pools[boon.set_id])
    assert pool >= {"Take the Fruit", "Gentle Approach", "Stillness Lesson", "Hush the Valley"}
    table = EDEN.table(GROVE, "Sledge").play("Sledge", at=0)
    assert len(pool & set(table["choice"]["options"])) == boon.offered_count > 1
    assert (len(table.choose(0)["playerDiscard"]), table["choice"]) == (1, None)


@req("EDEN-valve-cards")
def test_gentle_approach_is_weak_when_calm_and_strong_against_alarm():
    calm, startled = (EDEN.table(held, "Gentle Approach").play(1, at=0) for held in ("Rock", "Rock+Alarm:2"))
    assert calm.events("ProgressDealt", "amount") < startled.events("ProgressDealt", "amount")
    assert startled.bearing("Alarm") == {}


@req("EDEN-threat")
@pytest.mark.parametrize("alarmed", [0, 2])
def test_paradise_runs_hurts_on_a_calm_board_more_on_an_alarmed_one_and_repeats(alarmed):
    scaled = EDEN.effect(PARADISE, DamageScaled, "onEndOfTurn")
    table = EDEN.table(PARADISE, *["Rock+Alarm:2"] * alarmed, start_hp=99).end_turn()
    assert 0 not in (scaled.base, scaled.amount)
    assert 99 - table["hp"] == scaled.base + scaled.amount * alarmed
    assert table.events("CardAdded", "card") == [PARADISE]
    assert [PARADISE in act for act in EDEN.acts] == [False, False, True]


@req("EDEN-verb")
def test_drawing_extra_cards_startles_and_two_startles_alarm_two_hazards():
    table = EDEN.table("Scout Ahead", "Fruit Offered Too Quickly", "Sledge").play("Scout Ahead").play("Sledge", at=1)
    assert list(table.end_turn().bearing("Alarm").values()) == [2, 2]


@req("EDEN-verb", "EDEN-restraint")
@pytest.mark.parametrize(
    ("move", "left"), [("clear", [(1, 10), (0, 10), (0, 8)]), ("discard", [(1, 10), (1, 10), (0, 10)])]
)
def test_clearing_an_alarmed_hazard_costs_trust_or_else_hp_and_discarding_it_does_not(move, left):
    def after(held, trust):
        table = EDEN.table(held, "Sledge")
        table.state.meters = table.state.meters | {"Trust": trust}
        table.play("Sledge", at=0) if move == "clear" else table.discard(0)
        return table.state.meters["Trust"], table["hp"]

    assert [after("Rock", 1), after("Rock+Alarm", 1), after("Rock+Alarm", 0)] == left


@req("EDEN-restraint")
def test_restraint_earns_trust_which_calms_the_herd():
    quiet = EDEN.table(HERD, "Tap", start_hp=99).end_turn()
    assert (quiet.state.meters["Trust"], quiet.costs[0]) == (3, EDEN.cost(HERD) - 1)
    assert EDEN.table("Rock", "Sledge").play("Sledge", at=0).end_turn().state.meters["Trust"] == 1
