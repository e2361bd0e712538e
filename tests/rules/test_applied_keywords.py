"""Applying, fading, stripping and gating on keywords, in no world in particular."""

import pytest

from tests.support import Table, card, damage, effect, gate, hazard, mark, on_top, progress, sequence, strip

req = pytest.mark.req
either_keyword = pytest.mark.parametrize("keyword", ["Alarm", "Lockdown"])


@either_keyword
@req("DERELICT-9", "DERELICT-45", "EDEN-five-targets")
def test_hand_marks_hazards_and_player_cards_and_tells_of_each(keyword):
    table = Table("Rock", "Idle", "Rock", "Shout", Shout=card(mark(keyword, "hand", 2))).play("Shout")
    assert table.bearing(keyword) == {0: 2, 1: 2, 2: 2}
    told = [(e["source"], e["cardId"], e["keyword"], e["value"]) for e in table.events("KeywordApplied")]
    assert told == [("Shout", card_id, keyword, 2) for card_id in (0, 2, 1)]


@either_keyword
@req("DERELICT-9", "DERELICT-45", "EDEN-five-targets")
def test_self_is_the_copy_whose_hook_fires(keyword):
    table = Table("Cry", "Cry", "Tap", Cry=hazard(3, onPartialClear=mark(keyword, "self"))).play("Tap", at=1)
    assert table.bearing(keyword) == {1: 1}
    assert table.events("KeywordApplied", "sourceId") == [1]


def test_self_marks_nothing_once_the_hazard_has_left():
    table = Table("Cry", "Rock", Cry=hazard(1, onDiscarded=mark("Alarm", "self"))).discard("Cry")
    assert table.state.applied == {}


@either_keyword
@req("DERELICT-9", "DERELICT-26", "DERELICT-45", "EDEN-five-targets", "EDEN-first-is-lowest-id")
def test_first_is_the_lowest_id_not_the_first_drawn_nor_the_first_in_text_order(keyword):
    point = card(sequence(on_top("Rock"), effect("Draw", world=2), mark(keyword, "firstWorldCardInHand")))
    table = Table("Point", deck=["Idle"] * 8, hazards=["Pebble"], Point=point).play("Point")
    assert [held.id for held in table.state.hazards] == [10, 9]
    assert table.bearing(keyword) == {9: 1}
    assert table.events("KeywordApplied", "cardId") == [9]


@either_keyword
@req("DERELICT-9", "DERELICT-45", "EDEN-five-targets")
def test_next_waits_for_one_hazard_and_lands_before_its_draw_hook(keyword):
    cards = {"Lure": card(mark(keyword, "nextWorldCard", 2)), "Wary": hazard(3, onDraw=gate(keyword, 1, damage(1)))}
    table = Table("Rock", "Lure", hazards=["Wary", "Rock"], **cards).play("Lure")
    assert table.bearing(keyword) == {}
    table.end_turn()
    assert table.bearing(keyword) == {table.id_of("Wary"): 2}
    assert table.events("KeywordApplied", "source") == ["Lure"]
    assert table["hp"] == 9


def test_every_waiting_keyword_lands_on_the_same_hazard():
    lure = card(sequence(mark("Alarm", "nextWorldCard"), mark("Lockdown", "nextWorldCard")))
    table = Table("Lure", hazards=["Rock", "Pebble"], Lure=lure).play("Lure").end_turn()
    assert [held["keywords"] for held in table["hand"][:2]] == [{"Alarm": 1, "Lockdown": 1}, {}]


@req("EDEN-five-targets")
def test_random_marks_one_hazard_that_the_seed_decides():
    def marked(seed):
        spook = card(mark("Alarm", "randomWorldCardInHand"))
        return tuple(Table("Rock", "Rock", "Rock", "Idle", "Spook", Spook=spook, seed=seed).play(4).bearing("Alarm"))

    outcomes = [marked(seed) for seed in range(20)]
    assert set(outcomes) == {(0,), (1,), (2,)}
    assert outcomes == [marked(seed) for seed in range(20)]


@pytest.mark.parametrize("target", ["firstWorldCardInHand", "randomWorldCardInHand"])
def test_a_hazard_target_never_falls_on_a_player_card(target):
    assert Table("Idle", "Spook", Spook=card(mark("Alarm", target))).play("Spook").bearing("Alarm") == {}


@pytest.mark.parametrize(("held", "kept"), [(1, 2), (2, 2), (3, 3)])
def test_applying_again_keeps_the_higher_value(held, kept):
    table = Table(f"Rock+Alarm:{held}", "Shout", Shout=card(mark("Alarm", "hand", 2))).play("Shout")
    assert table.bearing("Alarm") == {0: kept}


@req("EDEN-authored-and-applied")
def test_a_value_is_authored_plus_applied_and_only_the_applied_part_fades():
    table = Table("Bell+Alarm:2", Bell=hazard(3, keywords=["Alarm:3"]))
    assert [table.bearing("Alarm")[0]] + [table.end_turn().bearing("Alarm")[0] for _ in range(3)] == [5, 4, 3, 3]


@req("EDEN-authored-and-applied")
@pytest.mark.parametrize("bearer", ["Bell", "Rock+Alarm", "Bell+Alarm:2"])
def test_gates_counters_and_bonuses_see_authored_and_applied_alike(bearer):
    counted = effect("DamageScaled", base=0, per={"kind": "KeywordInHand", "keyword": "Alarm"}, amount=2)
    probe = sequence(progress(1, bonus={"tag": "Alarm", "amount": 1}), gate("Alarm", 1, damage(1)), counted)
    table = Table(bearer, "Probe", Bell=hazard(3, keywords=["Alarm"]), Probe=card(probe)).play("Probe", at=0)
    assert table.events("ProgressDealt", "amount") == [2]
    assert table.events("Damaged", "amount") == [1, 2]


@req("DERELICT-10", "DERELICT-13", "DERELICT-45", "EDEN-alarm-fades")
def test_alarm_fades_by_one_a_turn_and_lockdown_stays():
    table = Table("Rock+Alarm:2+Lockdown")
    seen = [table.end_turn()["hand"][0]["keywords"] for _ in range(3)]
    assert seen == [{"Alarm": 1, "Lockdown": 1}, {"Lockdown": 1}, {"Lockdown": 1}]
    assert table.events("KeywordFaded", "value") == [1, 0]


@req("DERELICT-10")
@pytest.mark.parametrize("leave", [lambda table: table.play("Idle"), lambda table: table])
def test_a_player_card_comes_back_without_its_applied_keywords(leave):
    table = leave(Table("Idle+Lockdown", deck=[])).end_turn()
    assert [held.id for held in table.state.cards] == [0]
    assert table.state.applied == {}


@either_keyword
@req("DERELICT-13", "DERELICT-45", "EDEN-remove-keyword")
@pytest.mark.parametrize(("amount", "left"), [(0, [0, 1, 3]), (1, [1, 3]), (2, [3]), (9, []), (None, [])])
def test_stripping_goes_by_lowest_id_over_the_whole_hand(keyword, amount, left):
    marked = [f"Rock+{keyword}", f"Idle+{keyword}:3", "Rock", f"Rock+{keyword}"]
    table = Table(*marked, "Calm", Calm=card(strip(keyword, amount=amount))).play("Calm")
    assert sorted(table.bearing(keyword)) == left
    assert sorted(table.events("KeywordRemoved", "cardId") + left) == [0, 1, 3]


def test_stripping_takes_the_target_first_and_leaves_other_keywords():
    soothe = card(sequence(progress(1), strip("Alarm", amount=1)))
    table = Table("Rock+Alarm", "Rock+Alarm+Lockdown", "Soothe", Soothe=soothe).play("Soothe", at=1)
    assert (table.bearing("Alarm"), table.bearing("Lockdown")) == ({0: 1}, {1: 1})


@req("W14-8a")
def test_an_authored_keyword_is_not_stripped_and_does_not_use_up_the_amount():
    cards = {"Bell": hazard(3, keywords=["Alarm:2"]), "Calm": card(strip("Alarm", amount=1))}
    assert Table("Bell", "Rock+Alarm", "Calm", **cards).play("Calm").bearing("Alarm") == {0: 2}


@either_keyword
@req("DERELICT-10", "EDEN-keyword-gate")
@pytest.mark.parametrize(("hand", "hp"), [(["Rock+{}:5"], 10), (["Rock+{}", "Idle+{}"], 9), (["Rock+{}"] * 3, 9)])
def test_a_gate_counts_cards_not_values(keyword, hand, hp):
    table = Table(*(each.format(keyword) for each in hand), "Risk", Risk=card(gate(keyword, 2, damage(1))))
    assert table.play("Risk")["hp"] == hp


@req("EDEN-keyword-gate", "EDEN-guard")
def test_a_gate_below_its_threshold_does_nothing_and_spends_no_guard():
    risk = card(sequence(effect("GainKeywordGuard", amount=1), gate("Alarm", 2, damage(1))))
    table = Table("Rock+Alarm", "Risk", Risk=risk).play("Risk")
    assert [event["kind"] for event in table["events"]] == ["CardPlayed", "GuardGained"]
    assert table["keywordGuard"] == 1


@req("EDEN-guard")
def test_guards_last_across_turns_and_each_stops_one_gate():
    cards = {
        "Still": card(effect("GainKeywordGuard", amount=2)),
        "Flock": hazard(3, onEndOfTurn=gate("Lockdown", 1, damage(1))),
    }
    table = Table("Flock+Lockdown", "Still", **cards).play("Still")
    assert [(table.end_turn()["keywordGuard"], table["hp"]) for _ in range(3)] == [(1, 10), (0, 10), (0, 9)]


@req("EDEN-guard-is-not-brace")
def test_a_guard_stops_only_keyword_gates_and_brace_stops_none():
    others = sequence(effect("ProgressGate", min=0, then=damage(1)), effect("ForceDestroy", amount=1))
    guarded = Table("Go", Go=card(sequence(effect("GainKeywordGuard", amount=1), others))).play("Go").end_turn()
    assert (guarded["keywordGuard"], guarded["hp"], len(guarded.events("CardDestroyed"))) == (1, 9, 1)
    braced = Table("Rock+Alarm", "Go", Go=card(sequence(effect("Brace", amount=1), gate("Alarm", 1, damage(1)))))
    assert (braced.play("Go")["brace"], braced["hp"]) == (1, 9)


@req("EDEN-progress-gate")
@pytest.mark.parametrize(("least", "hp"), [(7, 9), (8, 10)])
def test_a_progress_gate_counts_every_hazard_hit_and_the_excess(least, hp):
    cards = {
        "Wave": card(effect("DealProgressAll", base=3)),
        "Watcher": hazard(9, onEndOfTurn=effect("ProgressGate", min=least, then=damage(1))),
    }
    table = Table("Watcher", "Pebble", "Wave", "Tap", **cards).play("Wave").play("Tap", at="Watcher")
    assert table.end_turn()["hp"] == hp
    assert table.state.progress_dealt_this_turn == 0
    assert table.end_turn()["hp"] == hp
