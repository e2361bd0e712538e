"""The rules of The Beginning."""

import pytest

from doorwalker.rules.actions import Activate, legal_actions
from doorwalker.rules.effects.keywords import ApplyKeyword
from doorwalker.rules.piles import mint
from tests.support import card, effect, hazard, mark
from tests.worlds.data import Cards

HOUSE = Cards("the-beginning")
BURDENS = ["Denial", "Anger", "Bargaining", "Depression"]
each_burden = pytest.mark.parametrize("burden", BURDENS)


def table(*hand, **options):
    return HOUSE.table(*hand, Wall=hazard(20), Fetch=card(effect("Draw", world=1)), **options)


def finale(*hand, waiting=(), **options):
    """The last act, with its deck spent and these parts of the Shadow still to come."""
    laid = table(*hand, hazards=(), start_hp=99, **options)
    laid.state.aside = tuple(mint(laid.state, laid.state.world.templates[name]) for name in waiting)
    return laid


def acceptance(laid):
    return list(laid.bearing("Acceptance").values())


@each_burden
def test_setting_a_burden_down_lightens_every_other_hazard_by_its_value(burden):
    laid = table(f"Rock+{burden}:3", "Wall", "Wall", "Door", "Sledge").play("Sledge", "Rock")
    assert (laid.costs, laid.state.meters["Set Down"]) == ([17, 17, HOUSE.cost("Door")], 1)


def test_two_burdens_both_count_and_a_plain_clear_gives_nothing():
    assert acceptance(table("Rock+Denial:2+Anger:3", "Wall", "Sledge").play("Sledge", "Rock")) == [5]
    assert acceptance(table("Rock", "Wall", "Sledge").play("Sledge", "Rock")) == []


def test_with_no_other_hazard_in_hand_acceptance_waits_for_the_next():
    laid = table("Rock+Denial:2", "Sledge", "Fetch", hazards=["Wall"]).play("Sledge", "Rock").play("Fetch")
    assert laid.costs == [18]


def test_acceptance_fades():
    assert acceptance(table("Wall+Acceptance:3").end_turn()) == [2]


@each_burden
def test_a_discarded_burden_follows_to_the_next_hazard(burden):
    laid = table(f"Rock+{burden}:2", "Fetch", hazards=["Wall"]).discard("Rock").play("Fetch")
    assert (list(laid.bearing(burden).values()), acceptance(laid)) == ([2], [])


def test_a_discarded_part_of_the_shadow_passes_nothing_on():
    assert not finale("The Bedside+Depression:4").discard("The Bedside").state.waiting_keywords


def test_no_card_of_the_players_gives_acceptance():
    names = [name for name, template in HOUSE.world.templates.items() if not template.is_hazard]
    assert [name for name in names for part in HOUSE.effects(name, ApplyKeyword) if part.keyword == "Acceptance"] == []


def test_staying_a_while_draws_the_next_hazard_early_once_a_turn_but_never_the_walker():
    laid = table("Rock").take(Activate(0))
    assert (laid.hazards, laid.cards, laid.state.meters["Set Down"]) == (["Rock", "Pebble"], ["Idle"], 1)
    assert Activate(0) not in legal_actions(laid.state)
    assert Activate(0) not in legal_actions(table("Rock", hazards=["The Walker"]).state)


def test_destiny_comes_with_the_last_part_of_the_shadow_and_what_was_set_down():
    early = finale("The Bedside", "Sledge", waiting=["Ten Past Four"]).play("Sledge", "The Bedside")
    assert early.hazards == []
    last = finale("Ten Past Four", "Sledge")
    last.state.meters["Set Down"] = 12
    assert (last.play("Sledge", "Ten Past Four").hazards, acceptance(last)) == (["Destiny"], [4])


def test_destiny_gains_acceptance_twice_over_and_worn_does_nothing_to_it():
    laid = finale("Destiny", "Rock+Denial:3", "Sledge", "Wear", Wear=card(mark("Worn", "target", 30)))
    assert laid.play("Wear", "Destiny").play("Sledge", "Rock").costs == [HOUSE.cost("Destiny") - 6]


def test_two_hazards_press_each_turn_of_staying_and_the_hand_makes_room_for_them():
    laid = finale("Door", "Destiny").end_turn()
    assert (len(laid.hazards), len(laid.cards)) == (4, 4)
    assert finale("Door").end_turn().hazards == ["Door"]


@pytest.mark.req("W14-5")
def test_a_sweep_does_not_leave_by_the_door_for_a_player_who_means_to_stay():
    laid = finale("Door", "Ten Past Four", "Sweep", Sweep=card(effect("DealProgressAll", base=40))).play("Sweep")
    assert (laid.state.status, laid.hazards) == ("playing", ["Door", "Destiny"])


def test_each_part_of_the_shadow_that_is_left_adds_thirty_to_the_door():
    laid = finale("Door")
    laid.state.meters["Shadow"] = 2
    assert laid.costs == [HOUSE.cost("Door") + 60]


@pytest.mark.parametrize(("cleared", "ending"), [("Door", None), ("Destiny", "destiny")])
def test_either_the_door_or_destiny_wins(cleared, ending):
    state = finale("Door", "Destiny", "Sledge").play("Sledge", cleared).state
    assert (state.status, state.ending.name or None) == ("won", ending)
    assert list(HOUSE.folder.meta.endings) == ["destiny"]
