"""The board and abilities, in a world that has nothing else."""

import pytest

from doorwalker.rules.actions import END_TURN, Activate, legal_actions
from doorwalker.rules.board import cards_on_board, hazards_on_board
from doorwalker.rules.engine import IllegalAction
from doorwalker.rules.hidden import resampled
from doorwalker.rules.text import plain
from doorwalker.view.foresight import reveals
from doorwalker.view.preview import preview
from doorwalker.view.table import table_view
from tests.support import FROZEN, Table, card, damage, effect, hazard, mark, progress, sequence

NEXT_HAZARD = {"pile": "board", "side": "hazard", "pick": "top"}
LOOK = card(effect("Reveal", world=2, player=1))
BITER = hazard(2, onDraw=damage(3))
HAZARDS = ("Rock", "Hatch", "Biter", "Pebble", "Pebble")


def looked(*hand, hazards=HAZARDS, deck=("Tap", "Sledge", *["Idle"] * 9), **options):
    return Table("Look", *hand, hazards=hazards, deck=deck, Look=LOOK, Biter=BITER, **options).play("Look")


def board(state):
    return [each.name for each in hazards_on_board(state)], [each.name for each in cards_on_board(state)]


def ability(name, does, **fields):
    return effect("Ability", name=name, do=does, **fields)


def test_every_guess_at_the_hidden_cards_keeps_the_board_and_nothing_below_it():
    guesses = [resampled(looked().state, generator) for generator in range(20)]
    assert all(board(guess) == (["Rock", "Hatch"], ["Tap"]) for guess in guesses)
    assert {guess.world_draw[-3].name for guess in guesses} == {"Biter", "Pebble"}
    assert {guess.player_draw[-2].name for guess in guesses} == {"Sledge", "Idle"}


def test_the_forecast_counts_on_the_board():
    blind = Table("Tap", hazards=HAZARDS, Biter=BITER).state
    assert preview(blind, END_TURN).hp_span == (7, 10)
    assert preview(looked().state, END_TURN).hp_span == (10, 10)
    assert preview(looked(hazards=HAZARDS[1:]).state, END_TURN).hp_span == (7, 7)


def test_only_a_move_that_shows_something_new_stops_undo():
    draws = {"One": card(effect("Draw", player=1, world=1)), "Two": card(effect("Draw", player=2))}
    state = looked("Look", "One", "Two", **draws).state
    assert [reveals(state, action) for action in legal_actions(state)[:3]] == [False, False, True]
    unlooked = Table("Look", hazards=HAZARDS, Look=LOOK, Biter=BITER).state
    assert reveals(unlooked, legal_actions(unlooked)[0])


def test_a_short_deck_gets_the_discard_pile_under_it():
    table = Table("Look", deck=["Tap"], discard=["Sledge"] * 2, Look=card(effect("Reveal", player=2))).play("Look")
    assert (board(table.state)[1], table["playerDiscard"]) == (["Tap", "Sledge"], [])


def test_the_closer_stays_off_the_board_and_below_a_hazard_that_is_sent_back():
    skip = card(effect("Move", cards=NEXT_HAZARD, to="worldDrawBottom"))
    table = looked("Skip", "Look", hazards=("Rock", FROZEN.closer), Skip=skip).play("Skip").play("Look")
    assert (board(table.state)[0], table["worldDraw"]) == (["Rock"], ["Rock", FROZEN.closer])


def test_a_choice_from_the_board_is_in_its_order_and_holds_nothing_unseen():
    pull = card(effect("Move", cards={"pile": "board", "pick": "chosen"}, to="hand"))
    table = looked("Pull", Pull=pull).play("Pull")
    assert table["choice"]["options"] == [f"Put {name} into your hand" for name in ("Rock", "Hatch", "Tap")]
    assert (table.choose(1).hazards, board(table.state)) == (["Hatch"], (["Rock"], ["Tap"]))


def test_the_board_shows_and_counts_a_cost_with_the_keywords_that_wait_on_it():
    weigh, read = card(mark("Depression", NEXT_HAZARD, 2)), card(progress({"per": {"costOf": NEXT_HAZARD}}))
    posting = effect("Trigger", on="turnStart", name="Ahead", do=LOOK["effect"])
    table = looked("Weigh", "Read", "Pebble", Weigh=weigh, Read=read, rules=[posting]).play("Weigh")
    shown = table_view(table.state).board
    assert (shown.name, [face.cost for face in shown.hazards], shown.then) == ("Ahead", [5, 2], None)
    assert table.play("Read", at="Pebble").events("ProgressDealt", "amount") == [5]


def test_a_world_that_never_reveals_has_no_board_on_its_table():
    table = Table("Plant", Plant=card(effect("AddPlayerCardToTop", template="Tap"))).play("Plant")
    assert board(table.state)[1] == ["Tap"] and table_view(table.state).board is None


def test_an_ability_is_paid_for_limited_each_turn_and_not_a_play():
    table = Table("Tap", energy=5, rules=[ability("Bleed", damage(1), energyCost=2, limit=2)])
    assert plain(preview(table.state, Activate(0)).title) == "Bleed"
    state = table.take(Activate(0)).take(Activate(0)).state
    assert (state.hp, state.energy, state.plays_this_turn) == (8, 1, 0)
    with pytest.raises(IllegalAction, match="“Bleed” has been used this turn"):
        table.take(Activate(0))
    assert Activate(0) in legal_actions(table.end_turn().state)


@pytest.mark.parametrize(
    ("index", "reason"),
    [(0, "“Dear” needs 2 Energy"), (1, "“Late” cannot be used now"), (2, "no ability 2"), (-1, "no ability -1")],
)
def test_an_ability_that_cannot_be_used_says_why(index, reason):
    late = ability("Late", damage(1), when={"count": "abilities"})
    with pytest.raises(IllegalAction, match=reason):
        Table("Tap", rules=[ability("Dear", damage(1), energyCost=2), late]).take(Activate(index))


@pytest.mark.parametrize("ahead", [(), ("Pebble",), ("Pebble", "Rock")])
def test_the_closer_sent_to_the_bottom_waits_there_and_cards_can_still_be_shuffled_in(ahead):
    send = card(sequence(effect("Reveal", world=2), effect("Move", cards="target", to="worldDrawBottom")))
    stir = card(effect("Move", new="Hatch", to="worldDraw"))
    table = Table(FROZEN.closer, "Send", "Stir", hazards=ahead, Send=send, Stir=stir)
    assert table.play("Send", FROZEN.closer).play("Stir")["worldDraw"] == [*ahead, "Hatch", FROZEN.closer]
