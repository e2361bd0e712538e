"""Transit Authority: the connection, Reroute, and the cards that turn on them."""

import msgspec
import pytest

from doorwalker.rules.actions import END_TURN, Activate, Play, legal_actions
from doorwalker.rules.board import cards_on_board, hazards_on_board
from doorwalker.rules.effects.revealing import Reveal
from doorwalker.rules.state import THE_RULES
from doorwalker.rules.text import plain
from doorwalker.view.board import board_view
from doorwalker.view.foresight import reveals
from doorwalker.view.preview import preview
from tests.support import Table, card, effect
from tests.worlds.data import Cards

STATION = Cards("transit-authority")
TAKE, CHANGE = Activate(0), Activate(1)
AHEAD = ("Rock", "Hatch", "Pebble", "Pebble", "Pebble", "Pebble")


def platform(*hand, hazards=AHEAD, act=1, **options):
    table = STATION.table(*hand, hazards=hazards, deck=("Sledge", "Tap", *["Idle"] * 20), **options)
    table.state.act = act - 1
    Reveal(3, 2).resolve(table.state, THE_RULES)
    return table


def test_each_turn_begins_with_three_hazards_and_two_cards_on_the_board():
    state = STATION.table("Tap").end_turn().state
    assert (len(hazards_on_board(state)), len(cards_on_board(state))) == (3, 2)


def test_taking_the_connection_brings_both_cards_at_their_own_cost_and_spares_the_next():
    table = platform().take(TAKE)
    assert (table.hazards, table.costs, table.cards, table.state.energy) == (["Rock"], [3], ["Sledge"], 5)
    assert table.end_turn().bearing("Reroute") == {}


def test_a_connection_that_is_taken_costs_more_in_each_act():
    assert [platform(act=act).take(TAKE).costs for act in (1, 2, 3)] == [[3], [5], [7]]


def test_changing_it_costs_energy_brings_the_card_alone_and_sends_the_hazard_to_the_back_worn():
    table = platform().take(CHANGE)
    assert (table.state.energy, table["worldDraw"][-1], table.cards) == (3, "Rock", ["Sledge"])
    assert dict(table.state.world_draw[0].marks) == {"Worn": 3}
    assert (table.end_turn().hazards, table.bearing("Reroute")) == (["Hatch", "Pebble"], {})


def test_a_missed_hazard_is_foretold_and_comes_dearer_for_good():
    table = platform()
    table.state.energy = 0
    told = [(line.source, plain(line.text)) for line in preview(table.state, END_TURN).lines]
    assert ("Missed connection", "You gain 1 Energy; Rock gains Reroute 2.") in told
    assert table.end_turn().costs == [5, 2] and table.end_turn().costs[0] == 5


@pytest.mark.parametrize("answer", [TAKE, CHANGE])
def test_there_is_one_connection_a_turn_and_answering_it_can_be_undone(answer):
    table = platform()
    assert not reveals(table.state, answer)
    assert not {TAKE, CHANGE} & set(legal_actions(table.take(answer).state))


def test_the_walker_is_no_connection():
    table = platform(hazards=["The Walker"])
    assert legal_actions(table.state) == [END_TURN]
    assert table.end_turn().bearing("Reroute") == {}


def test_a_hazard_that_is_forced_in_bears_reroute():
    crowded = platform(hazards=["Rush Hour", *AHEAD]).take(TAKE)
    for table in (crowded, platform("All Change").discard("All Change")):
        assert table.hazards[-1] == "Rock" and table.costs[-1] > 3


def test_all_change_reroutes_what_is_still_in_hand_when_it_comes():
    table = platform("Rock", hazards=["All Change", *AHEAD]).take(TAKE)
    assert table.costs[0] > 3 and table.costs[1] == STATION.cost("All Change") - 3


def test_missing_a_through_train_hurts_and_missing_a_late_one_pays():
    assert platform(hazards=["Through Train", *AHEAD]).take(TAKE).state.hp == 10
    assert platform(hazards=["Through Train", *AHEAD]).end_turn().state.hp < 10
    on_time, late = (
        platform(held, "Sledge", energy=0).play("Sledge", 0) for held in ("Late Running", "Late Running+Reroute:2")
    )
    assert on_time.state.energy == 0 < late.state.energy


def test_a_tight_connection_is_cheaper_once_the_connection_is_answered():
    assert platform("Tight Connection").take(CHANGE).costs[0] < STATION.cost("Tight Connection")
    waiting = platform(hazards=["Rock", "Tight Connection", *AHEAD]).take(TAKE)
    assert board_view(waiting.state).hazards[0].cost == waiting.end_turn().costs[1] == STATION.cost("Tight Connection")


def test_the_next_part_of_a_shadow_can_be_taken_on_the_same_turn():
    table = platform("Doors Closing", "Sledge", hazards=()).play("Sledge", "Doors Closing")
    assert TAKE not in legal_actions(table.state)
    wait = card(effect("Move", new="Tail Lamp", to="aside"))
    table = platform("Final Call", "Sledge", "Wait", hazards=(), act=3, Wait=wait).play("Wait")
    table.play("Sledge", "Final Call").take(TAKE)
    assert (table.hazards, table.bearing("Reroute")) == (["Tail Lamp", "Ticket Barrier"], {})


@pytest.mark.parametrize("part", ["Inner Circle", "Outer Circle", "Same Platform"])
def test_the_circle_line_leaves_a_connection_to_answer_on_every_turn(part):
    table = platform(part, hazards=(), act=3, start_hp=99)
    for _ in range(3):
        assert TAKE in legal_actions(table.end_turn().state)
        assert [waiting.name for waiting in hazards_on_board(table.state)] == ["Late Running"]


def test_a_season_ticket_pays_only_for_a_rerouted_hazard():
    def energy(held):
        return platform(held, "Sledge", habits=["Season Ticket"], energy=0).play("Sledge", 0).state.energy

    assert (energy("Rock"), energy("Rock+Reroute:1")) == (0, 1)


def test_a_return_half_picks_the_card_of_the_connection():
    table = platform("Rock", "Rock", "Tap", "Return Half").play("Tap", 0).play("Return Half", 1).choose(0)
    assert table.take(TAKE).cards == ["Tap"]


def test_a_reward_that_picks_from_the_board_shows_it_first_in_a_world_without_one():
    carried = msgspec.to_builtins(STATION.own["Through Ticket"].written)
    table = Table("Carried", world="new-derelict", hazards=AHEAD, Carried=carried)
    assert table.play("Carried").choose(1).hazards == ["Hatch"]


def foretold(table, action):
    return " ".join(plain(line.text) for line in preview(table.state, action).lines)


def test_what_a_missed_or_changed_connection_will_bear_is_told_once():
    assert foretold(platform("Tap"), END_TURN).count("Reroute 2") == 1
    assert "bottom of the world deck, with Worn 3" in foretold(platform("Tap"), CHANGE)


def test_a_late_running_that_pays_nothing_does_not_say_that_energy_is_full():
    assert "Energy" not in foretold(platform("Late Running", "Sledge"), Play(1, 0))


def test_only_a_missed_connection_pays_energy():
    missed, taken = platform(), platform().take(TAKE)
    missed.state.energy = taken.state.energy = 0
    assert (missed.end_turn().state.energy, taken.end_turn().state.energy) == (2, 1)


@pytest.mark.parametrize("part", ["Outer Circle", "Same Platform", "Doors Closing", "Tail Lamp"])
def test_a_later_part_of_a_shadow_costs_less_for_up_to_three_energy_that_is_held(part):
    table = platform(part)
    with_five = table.costs[0]
    table.state.energy = 1
    assert table.costs[0] == with_five + 2


def test_each_part_of_the_shadow_that_is_left_adds_thirty_to_the_door():
    table = platform("Door", act=3)
    table.state.meters["Shadow"] = 2
    assert table.costs == [STATION.cost("Door") + 60]
