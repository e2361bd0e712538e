"""When a hazard clears, and the order in which its hooks fire."""

import pytest

from tests.support import Table, card, damage, effect, hazard, progress, sequence, strip

WAVE = card(effect("DealProgressAll", base=2))


def hooks(table):
    return [(event["sourceId"], event["hook"]) for event in table.events("HookFired")]


def every_hook(cost):
    names = ["onDraw", "onEndOfTurn", "onPartialClear", "onCleared", "onDiscarded"]
    return hazard(cost, **dict.fromkeys(names, effect("Brace", amount=1)))


@pytest.mark.parametrize(
    ("move", "fired"),
    [
        (lambda table: table.play("Tap", at=0), ["onPartialClear"]),
        (lambda table: table.play("Sledge", at=0), ["onCleared"]),
        (lambda table: table.discard(0), ["onDiscarded"]),
        (lambda table: table.end_turn(), ["onEndOfTurn", "onDraw"]),
    ],
)
def test_each_hook_fires_at_its_own_moment_only(move, fired):
    table = move(Table("Loud", "Tap", "Sledge", hazards=["Loud", "Rock"], Loud=every_hook(3)))
    assert table.events("HookFired", "hook") == fired
    assert table.events("BraceGained", "source") == ["Loud"] * len(fired)


def test_progress_adds_up_within_a_turn_and_excess_is_lost():
    table = Table("Rock", "Rock", "Jab", "Jab").play("Jab", at=0)
    assert table.state.progress == {0: 2}
    table.play("Jab", at=0)
    assert (table.hazards, table.state.progress, table.state.progress_dealt_this_turn) == (["Rock"], {}, 4)


def test_a_free_hazard_still_needs_some_progress():
    table = Table("Mist", "Feint", "Tap", Mist=hazard(0, onPartialClear=damage(1)), Feint=card(progress(0)))
    assert (table.play("Feint", at=0).hazards, table["hp"]) == (["Mist"], 10)
    assert table.play("Tap", at=0).hazards == []


def test_one_departure_can_clear_the_next_in_a_chain():
    table = Table("Hatch+Lockdown", "Hatch+Lockdown", "Pebble+Lockdown", "Wave", "Tap", Wave=WAVE)
    table.play("Tap", at=1).play("Wave")
    assert [(event["cardId"], event["cost"]) for event in table.events("HazardCleared")] == [(2, 1), (1, 3), (0, 2)]


def test_simultaneous_clears_leave_together_and_then_fire_in_the_order_drawn():
    table = Table("Loud", "Loud", "Wave", Loud=every_hook(2), Wave=WAVE).play("Wave")
    kinds = [event["kind"] for event in table["events"]]
    assert kinds[3:6] == ["HazardCleared", "HazardCleared", "HookFired"]
    assert hooks(table) == [(0, "onCleared"), (1, "onCleared")]


def test_a_clear_set_off_by_a_discard_comes_before_the_discard_hook():
    table = Table("Loud+Bargaining", "Loud", "Jab", Loud=every_hook(2)).play("Jab", at=1).discard(0)
    assert hooks(table)[1:] == [(1, "onCleared"), (0, "onDiscarded")]


def test_playing_the_card_that_bore_a_tax_can_finish_a_clear():
    assert Table("Pebble", "Tap", "Idle+Bargaining").play("Tap", at=0).play("Idle").hazards == []


def test_a_hazard_that_leaves_at_the_end_of_the_turn_can_clear_one_that_has_not_fired():
    cards = {"Fleeting": hazard(5, onEndOfTurn=effect("DestroySelf")), "Loud": every_hook(1)}
    table = Table("Fleeting+Bargaining", "Loud", "Tap", **cards).play("Tap", at="Loud").end_turn()
    assert [hook for source, hook in hooks(table) if source == 1] == ["onPartialClear", "onCleared"]


def test_a_clear_interrupts_the_rest_of_the_card():
    rash = card(sequence(progress(4), damage(10)))
    table = Table("Exit", "Rash", Rash=rash).play("Rash", at="Exit")
    assert (table["status"], table["hp"]) == ("won", 10)


def test_a_step_aimed_at_a_cleared_target_does_nothing():
    table = Table("Pebble", "Rock", "Twice", Twice=card(sequence(progress(1), progress(1)))).play("Twice", at=0)
    assert (table.events("ProgressDealt", "cardId"), table.state.progress) == ([0], {})


def test_partial_fires_once_a_card_after_its_last_step_on_those_that_it_hit():
    twice = card(sequence(progress(1), progress(1), effect("Heal", amount=1)))
    table = Table("Loud", "Loud", "Twice", "Tap", Loud=every_hook(9), Twice=twice).play("Twice", at=1)
    assert [event["kind"] for event in table["events"]][-3:] == ["Healed", "HookFired", "BraceGained"]
    assert hooks(table.play("Tap", at=0)) == [(1, "onPartialClear"), (0, "onPartialClear")]


def test_partial_fires_for_each_survivor_of_a_sweep_in_the_order_drawn():
    table = Table("Loud", "Weak", "Loud", "Wave", Loud=every_hook(9), Weak=every_hook(2), Wave=WAVE).play("Wave")
    assert hooks(table) == [(1, "onCleared"), (0, "onPartialClear"), (2, "onPartialClear")]


def test_partial_does_not_fire_if_a_later_step_finishes_the_clear():
    lift = card(sequence(progress(2), strip("Depression")))
    table = Table("Loud+Depression", "Lift", Loud=every_hook(2), Lift=lift).play("Lift", at=0)
    assert hooks(table) == [(0, "onCleared")]


def test_progress_from_a_hook_sets_off_no_partial():
    cards = {"Loud": every_hook(9), "Bomb": hazard(1, onCleared=effect("DealProgressAll", base=2))}
    table = Table("Bomb", "Loud", "Tap", **cards).play("Tap", at="Bomb")
    assert (table.state.progress, hooks(table)) == ({1: 2}, [(0, "onCleared")])
