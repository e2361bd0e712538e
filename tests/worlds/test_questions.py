"""The rules of Questions."""

import pytest

from doorwalker import IllegalAction
from doorwalker.rules.effects.vitals import Damage
from tests.support import card, effect, hazard
from tests.worlds.data import Cards

WARD = Cards("questions")
EXTRAS = {"Blink": hazard(1, onDraw=effect("DestroySelf"))}


def table(*hand, hazards=("Blink",) * 20, **options):
    return WARD.table(*hand, hazards=hazards, **EXTRAS, **options)


def in_act_two(*hand):
    laid = table(*hand)
    laid.state.act = 1
    return laid


def test_denial_taxes_its_bearer_and_anger_taxes_everything_once_for_each_bearer():
    assert table("Rock+Denial:4", "Rock").costs == [7, 3]
    assert table("Rock+Anger:5", "Rock").costs == [4, 4]
    assert table("Rock+Anger:5+Denial:2", "Rock+Anger", "Rock").costs == [7, 5, 5]


def test_both_fade_when_applied():
    assert table("Rock+Denial:2+Anger", "Rock").end_turn().costs == [4, 3]


def test_what_is_put_off_comes_back_dearer_each_time():
    laid, costs = table("Rock", "Not Now", hazards=()), []
    for _ in range(3):
        assert laid.play("Not Now", "Rock").hazards == []
        costs += laid.end_turn().costs
    assert (costs, laid.state.meters["Later"]) == ([3 + 1, 3 + 1 + 2, 3 + 1 + 2 + 3], 3)


def test_an_unplayed_not_now_stays_and_takes_no_slot():
    laid = table("Not Now", hazards=["Pebble"] * 9).end_turn()
    assert (laid.hazards, sorted(laid.cards)) == (["Pebble"] * 2, ["Idle"] * 4 + ["Not Now"])


def test_what_is_put_off_comes_on_top_of_the_usual_deal_and_so_does_a_new_not_now():
    laid = table("Rock", "Not Now", hazards=["Pebble"] * 9).play("Not Now", "Rock").end_turn()
    assert (laid.hazards, sorted(laid.cards)) == (["Rock", "Pebble", "Pebble"], ["Idle"] * 4 + ["Not Now"])


def test_nothing_in_act_one_deals_damage():
    names = {*WARD.acts[0], WARD.folder.cards.road.first_elite}
    assert [name for name in names if WARD.effects(name, Damage)] == []


def test_the_doctor_leaves_with_the_reward_unless_he_is_put_off():
    assert table("Doctor in Passing", hazards=()).end_turn().hazards == []
    laid = table("Doctor in Passing", "Not Now", hazards=()).play("Not Now", "Doctor in Passing")
    assert laid.end_turn().hazards == ["Doctor in Passing"]


@pytest.mark.parametrize("name", ["Probably Nothing", "She Looks Better"])
def test_a_reassurance_left_standing_turns_into_the_hard_fact(name):
    assert table(name).end_turn().hazards == ["The Results"]
    assert "The Results" in table(name).discard(name)["worldDraw"]
    assert table(name, "Sledge").play("Sledge", name).end_turn().hazards == []


def test_anger_spreads_in_act_three_once_two_cards_have_it():
    hand = ("Rock+Anger:3", "Rock+Anger:3", "Rock")
    assert len(table(*hand).end_turn().bearing("Anger")) == 3
    assert len(table(*hand[1:]).end_turn().bearing("Anger")) == 1
    assert len(in_act_two(*hand).end_turn().bearing("Anger")) == 2


def test_clearing_an_angry_hazard_gives_energy():
    cleared = [table(held, "Sledge", energy=0).play("Sledge", "Rock") for held in ("Rock+Anger", "Rock")]
    assert [each["energy"] for each in cleared] == [1, 0]


@pytest.mark.req("W14-5", "W14-13")
def test_destiny_bears_printed_denial_and_exiles_hazards_but_not_the_shadow_and_does_not_win():
    assert WARD.keywords("Destiny") == {"Denial": 2}
    laid = table("Destiny", "Sledge", hazards=["Rock", "Why Her", "Rock", "Rock", "Pebble"]).play("Sledge", "Destiny")
    assert (laid["status"], laid["worldDraw"]) == ("playing", ["Why Her", "Rock", "Pebble"])


def test_one_shadow_counts_what_was_put_off():
    fetch = card(effect("Move", new="Unopened Post", to="hand"))
    laid = table("Rock", "Rock", "Not Now", "Not Now", "Fetch", Fetch=fetch)
    laid.play("Not Now", "Rock").play("Not Now", "Rock").play("Fetch")
    later, anger = 2, 1  # the Sympathy Cards that it brings are angry
    assert laid.costs == [WARD.cost("Unopened Post") + later + anger, WARD.cost("Sympathy Cards") + anger]


def test_the_other_shadow_cannot_be_put_off():
    with pytest.raises(IllegalAction):
        table("Why Her", "Not Now").play("Not Now", "Why Her")
