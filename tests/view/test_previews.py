"""A preview is a promise."""

from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from doorwalker.content.scenario.play import play_out
from doorwalker.content.scenario.reading import read_scenario
from doorwalker.content.shared import load_shared
from doorwalker.rules import text
from doorwalker.rules.actions import END_TURN, Play
from doorwalker.rules.engine import apply
from doorwalker.rules.hidden import resampled
from doorwalker.rules.saving import encode
from doorwalker.rules.world import World
from doorwalker.sim.bots import BOTS
from doorwalker.view.foresight import Budget
from doorwalker.view.preview import preview
from doorwalker.view.table import table_view
from tests.support import (
    FROZEN,
    LIBRARY,
    WORLD_IDS,
    Table,
    at_random,
    built_in,
    card,
    damage,
    effect,
    gate,
    hazard,
    mark,
    modal,
    moments,
    on_top,
    progress,
    sequence,
)
from tests.view.promises import assert_previews_come_true

keepsakes = st.lists(st.sampled_from(sorted(load_shared().keepsakes)), max_size=1).map(tuple)
worlds = st.just(World(FROZEN)) | st.builds(built_in, st.sampled_from(WORLD_IDS), st.sampled_from([0, 10]), keepsakes)


@st.composite
def runs(draw):
    """Every state of a run. Sensible play reaches the late acts, and random play the odd corners."""
    seed = str(draw(st.integers(0, 10**6)))
    policy = BOTS["greedy"](seed).choose if draw(st.booleans()) else at_random(seed)
    return [state for _, state, _ in moments(draw(worlds), seed, policy)]


def words(lines):
    return [(line.source, text.plain(line.text)) for line in lines]


@pytest.mark.req("DERELICT-12", "DERELICT-45")
@pytest.mark.pitfall("preview assumes an optional branch")
@settings(max_examples=12)
@given(runs())
def test_every_preview_comes_true(states):
    for state in states:
        assert_previews_come_true(state)


@pytest.mark.pitfall("undo reveals the deck")
@pytest.mark.pitfall("One seed gives different runs")
@settings(max_examples=6)
@given(runs(), st.integers(1, 2**60))
def test_the_table_is_the_same_whatever_is_hidden_and_looking_changes_nothing(states, generator):
    for state in states:
        before = encode(state)
        assert msgspec.json.encode(table_view(state)) == msgspec.json.encode(table_view(resampled(state, generator)))
        assert encode(state) == before


def test_an_unknown_draw_is_veiled_and_what_follows_it_is_still_told():
    table = Table("Rush", Rush=card(sequence(effect("Draw", player=2), effect("GainEnergy", amount=1))))
    shown = preview(table.state, Play(0))
    assert words(shown.lines) == [(None, "You draw an unknown card (×2); you gain 1 Energy.")]
    assert (shown.unknown, shown.energy) == (False, 2)


def test_chance_is_shown_as_unknown():
    table = Table("Rock", "Rock", "Startle", Startle=card(mark("Alarm", "randomWorldCardInHand", 2)))
    shown = preview(table.state, Play(2))
    assert words(shown.lines) == [(None, "A random hazard gains Alarm 2.")]
    assert shown.unknown
    assert shown.changes == []


def test_the_forecast_names_a_hazard_that_was_seen_going_on_top():
    table = Table("Caller", "Rock", Caller=hazard(2, onEndOfTurn=on_top("Hatch")))
    shown = preview(table.state, END_TURN)
    assert words(shown.lines) == [
        ("Caller", "Hatch goes on top of the world deck."),
        (None, "You gain 1 Energy."),
        (None, "The world deals Hatch."),
    ]
    assert (shown.next_hand.held, shown.next_hand.hazards, shown.next_hand.cards) == (2, (3, 3), (3, 3))


def test_the_forecast_looks_past_a_choice():
    cards = {"Toll": hazard(2, onEndOfTurn=modal(damage(1), damage(2))), "Biter": hazard(2, onEndOfTurn=damage(9))}
    shown = preview(Table("Toll", "Biter", **cards).state, END_TURN)
    assert shown.verdict == "lethal"
    assert preview(Table("Toll", **cards).state, END_TURN).hp_span == (8, 9)


def test_one_deadly_card_in_a_big_hidden_deck_is_a_risk():
    table = Table("Rock", "Rock", hazards=["Pebble"] * 200 + ["Mine"], Mine=hazard(1, onDraw=damage(99)))
    assert preview(table.state, END_TURN).verdict == "risky"


def test_an_endless_card_is_previewed_as_refused_by_name():
    loop = hazard(1, onDraw=sequence(on_top("Loop"), effect("DestroySelf"), effect("Draw", world=1)))
    table = Table("Call", Call=card(sequence(on_top("Loop"), effect("Draw", world=1))), Loop=loop)
    shown = preview(table.state, Play(0))
    assert shown.verdict == "refused"
    assert "Loop" in text.plain(shown.lines[0].text)


def test_a_clear_previews_the_costs_that_fall_with_it():
    table = Table("Hatch+Lockdown", "Hatch+Lockdown", "Hit", Hit=card(progress(3)))
    changes = preview(table.state, Play(2, 0)).changes
    assert [(change.id, change.fate, change.cost) for change in changes] == [(0, "cleared", 3), (1, None, 2)]


def test_a_hook_whose_gate_stays_shut_is_not_shown_as_firing():
    flock = hazard(3, onPartialClear=gate("Alarm", 1, damage(1)))
    hooks = [
        preview(Table(held, "Tap", Flock=flock).state, Play(1, 0)).changes[0].hooks for held in ("Flock", "Flock+Alarm")
    ]
    assert hooks == [[], ["onPartialClear"]]


def test_the_forecast_repeats_what_was_stored_up_and_says_what_the_unseen_may_cost():
    cards = {"Debt": hazard(1, onDiscarded=effect("ForceDestroy", amount=2)), "Mine": hazard(1, onDraw=damage(1))}
    shown = preview(Table("Debt", hazards=["Mine", "Pebble", "Pebble"], **cards).discard("Debt").state, END_TURN)
    assert words(shown.lines)[1:] == [
        ("Debt", "2 random cards of your next hand will be destroyed, less any Brace."),
        (None, "What you cannot see yet may cost up to 1 HP."),
    ]


def test_the_forecast_says_why_a_loss_may_be_less_than_it_tells():
    cards = {"Thorn": hazard(9, onEndOfTurn=damage(4)), "Spring": hazard(1, onDraw=effect("Heal", amount=1))}
    shown = preview(Table("Thorn", hazards=["Spring", "Pebble", "Pebble"], **cards).state, END_TURN)
    assert shown.hp_span == (6, 7)
    assert words(shown.lines)[-1] == (None, "What you cannot see yet may heal up to 1 HP.")


def test_a_hazard_that_adds_its_like_does_not_seem_to_leave():
    table = Table("Herd", Herd=hazard(9, onEndOfTurn=on_top("Herd")))
    assert words(preview(table.state, END_TURN).lines)[0] == ("Herd", "A copy of Herd goes on top of the world deck.")


def test_the_forecast_does_not_repeat_a_destruction_that_it_has_told():
    debt = hazard(1, onDiscarded=effect("ForceDestroy", amount=1))
    shown = preview(Table("Debt", "Tap", "Idle", hazards=[], Debt=debt).discard("Debt").state, END_TURN)
    assert [told for source, told in words(shown.lines) if source == "Debt"] == ["A random card of yours is destroyed."]


def test_a_keyword_for_the_next_hazard_is_not_told_twice():
    table = Table("Siren", hazards=["Pebble", "Rock"], Siren=hazard(9, onEndOfTurn=mark("Lockdown", "nextWorldCard")))
    told = [line for _, line in words(preview(table.state, END_TURN).lines) if "Lockdown" in line]
    assert told == ["The next hazard dealt will gain Lockdown."]


def test_a_waiting_keyword_is_told_with_the_hazard_that_it_lands_on():
    table = Table("Rock", "Rock", "Call", Call=card(sequence(mark("Lockdown", "nextWorldCard"), on_top("Hatch"))))
    assert words(preview(table.play("Call").state, END_TURN).lines)[-1] == (
        None,
        "The world deals Hatch; it gains Lockdown.",
    )


def fault(name):
    scenario = read_scenario(Path(__file__).parent / "positions" / f"{name}.json", LIBRARY)
    return play_out(scenario.file, World(scenario.ruleset)).state


def test_a_death_that_takes_two_particular_unseen_hazards_is_foreseen():
    shown = preview(fault("two-unseen-hazards"), END_TURN)
    assert (shown.verdict, shown.hp_span[0]) == ("risky", 0)


def test_a_death_by_what_a_worlds_patch_adds_to_an_unseen_hazard_is_foreseen():
    unplayed = {"not": {"count": "plays", "atLeast": 1}}  # without a condition, a patch is printed on the card
    patch = effect("Patch", cards={"named": "Rock"}, when=unplayed, adds={"onDraw": damage(10)})
    shown = preview(Table(hazards=["Pebble"] * 3 + ["Rock"], rules=[patch]).state, END_TURN)
    assert (shown.verdict, shown.hp_span) == ("risky", (0, 10))


@pytest.mark.parametrize(("kind", "promised"), [("Heal", (None, 5)), ("Damage", ("risky", 0))])
@pytest.mark.parametrize("named", ["Tap", "Idle"])
def test_running_out_of_work_after_the_deal_warns_only_where_something_can_hurt_there(kind, named, promised):
    rule = effect("Trigger", on="turnStart", do=effect(kind, amount={"per": {"cards": {"named": named}}}))
    table = Table(deck=["Tap", "Idle"] * 9, rules=[rule], start_hp=5, Broker=hazard(1))  # the usual Broker hurts
    shown = preview(table.state, END_TURN, Budget(0))
    assert (shown.verdict, shown.hp_span[0]) == promised
    assert shown.next_hand is None


def test_however_many_moves_there_are_each_lethal_one_is_marked():
    state = fault("many-moves")
    moves = table_view(state).moves
    lethal = [apply(state, move.action)[0].status == "lost" for move in moves]
    assert any(lethal[150:])
    assert [move.preview.verdict in ("lethal", "overwhelmed") for move in moves] == lethal


def test_one_deadly_pair_is_not_drawn_twice_and_a_random_loss_of_cards_is_no_risk():
    cards = {"Mine": hazard(1, onDraw=damage(6)), "Debt": hazard(1, onDiscarded=effect("ForceDestroy", amount=2))}
    table = Table("Debt", hazards=["Mine", "Pebble", "Rock"], deck=["Tap", "Idle", "Sledge", "Jab"] * 3, **cards)
    shown = preview(table.discard("Debt").state, END_TURN)
    assert (shown.verdict, shown.hp_span) == (None, (4, 10))


def test_a_keyworded_card_that_is_not_in_the_deck_shortens_no_preview():
    table = Table(
        "Rush", Rush=card(sequence(effect("Draw", player=2), damage(1))), Odd=card(damage(1), keywords=["Alarm"])
    )
    assert not preview(table.state, Play(0)).unknown


def test_the_forecast_tells_a_keyword_that_waits_for_an_unseen_hazard():
    table = Table("Rock", "Rock", "Call", Call=card(mark("Lockdown", "nextWorldCard")), hazards=["Pebble", "Rock"])
    assert (None, "The next hazard gains Lockdown.") in words(preview(table.play("Call").state, END_TURN).lines)


@pytest.mark.parametrize("stacking", [{}, {"stacking": "add"}])
def test_the_forecast_gives_a_keyword_as_the_next_hand_will_show_it(stacking):
    table = Table("Crier", Crier=hazard(2, onEndOfTurn=mark("Din", "self", 3)), keywords={"Din": stacking})
    assert words(preview(table.state, END_TURN).lines)[0] == ("Crier", "It gains Din 2.")
    assert table.end_turn().bearing("Din") == {0: 2}


def test_two_cards_that_tax_each_other_each_name_the_other():
    hand = table_view(Table("Rock+Bargaining", "Pebble+Bargaining").state).hand
    assert [[tax.cause for tax in held.face.taxes] for held in hand] == [["Pebble"], ["Rock"]]


def test_an_offer_that_is_still_hidden_does_not_multiply_the_work_of_a_forecast():
    offer = effect("OfferBoon", setId="gifts", setName="Gifts", offeredCount=3, chooseCount=1)
    mines = {f"Mine {number}": hazard(1, onDraw=damage(number)) for number in range(1, 5)}
    pools = FROZEN.pools | {"gifts": ["Tap", "Idle", "Sledge", "Jab"]}
    table = Table("Giver", Giver=hazard(3, onEndOfTurn=offer), hazards=list(mines), pools=pools, **mines)
    plain_turn = Table("Rock", hazards=list(mines), **mines)
    preview(plain_turn.state, END_TURN, needed := Budget(10_000))
    shown = preview(table.state, END_TURN, Budget(2 * (10_000 - needed.steps)))
    assert (shown.verdict, shown.hp_span) == (None, (3, 7))


def test_what_follows_a_hidden_offer_is_told_only_if_chance_has_no_part_in_it():
    offer = effect("OfferBoon", setId="gifts", setName="Gifts", offeredCount=3, chooseCount=1)
    pools = FROZEN.pools | {"gifts": ["Tap", "Idle", "Sledge", "Jab"]}
    rules = [
        {"kind": "Trigger", "on": "clear", "name": "Sting", "do": damage(1)},
        {"kind": "Trigger", "on": "clear", "name": "Dice", "do": effect("AtRandom", branches=[damage(2), damage(3)])},
    ]
    state = Table("Giver", "Tap", Giver=hazard(1, onCleared=offer), pools=pools, rules=rules).state
    shown = preview(state, Play(state.cards[0].id, state.hazards[0].id))
    assert words(shown.after_offer) == [("Sting", "You take 1 damage.")]


def test_a_heal_that_does_nothing_is_a_minor_line_and_a_meters_rule_names_it_once():
    rules = [
        {"kind": "Trigger", "on": "turnEnd", "name": "Stool", "do": effect("Heal", amount=1)},
        {"kind": "Trigger", "on": "turnEnd", "name": "Dust", "do": effect("ChangeMeter", meter="Dust", by=1)},
    ]
    lines = preview(Table("Rock", rules=rules, meters={"Dust": {}}).state, END_TURN).lines
    assert [(line.source, line.minor) for line in lines[:2]] == [("Stool", True), (None, False)]
    assert text.plain(lines[1].text) == "Dust rises to 1."
