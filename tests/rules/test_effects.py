"""Effects on HP, Energy, the hand and the decks."""

import msgspec
import pytest

from doorwalker.rules import kinds
from tests.support import Table, card, damage, effect, hazard, mark, on_top, sequence


def cast(does, *hand, **position):
    """The table after playing a card with this effect."""
    return Table(*hand, "Spell", Spell=card(does), **position).play("Spell")


def test_none_does_nothing():
    assert [event["kind"] for event in cast(effect("None"))["events"]] == ["CardPlayed"]


def test_nested_sequences_run_in_order_and_name_their_source():
    table = cast(sequence(damage(1), sequence(damage(2), damage(3)), sequence(), damage(0)))
    assert [(e["source"], e["amount"]) for e in table.events("Damaged")] == [("Spell", 1), ("Spell", 2), ("Spell", 3)]


@pytest.mark.parametrize(("amount", "healed"), [(2, 2), (9, 3)])
def test_healing_stops_at_the_maximum(amount, healed):
    table = cast(effect("Heal", amount=amount), start_hp=7)
    assert (table["hp"], table.events("Healed", "amount")) == (7 + healed, [healed])


@pytest.mark.parametrize(("amount", "gained"), [(2, 2), (9, 4)])
def test_energy_stops_at_the_bank(amount, gained):
    table = cast(effect("GainEnergy", amount=amount))
    assert (table["energy"], table.events("EnergyGained", "amount")) == (1 + gained, [gained])


@pytest.mark.req("DERELICT-10")
@pytest.mark.parametrize(("hand", "hp"), [([], 9), (["Rock+Lockdown:3"], 7), (["Rock+Lockdown", "Idle+Lockdown"], 5)])
def test_scaled_damage_counts_the_cards_that_bear_the_keyword(hand, hp):
    scaled = effect("DamageScaled", base=1, per={"kind": "KeywordInHand", "keyword": "Lockdown"}, amount=2)
    assert cast(scaled, "Rock+Alarm", *hand)["hp"] == hp


def test_a_sweep_gives_its_bonus_hazard_by_hazard():
    sweep = effect("DealProgressAll", base=1, bonus={"tag": "Slow", "amount": 1})
    assert cast(sweep, "Rock", "Rock+Slow:3", "Idle+Slow").state.progress == {0: 1, 1: 2}


def test_draw_takes_player_cards_first_and_may_pass_the_hand_size():
    table = cast(effect("Draw", player=2, world=1), *["Idle"] * 6, deck=["Tap", "Jab", "Idle"])
    assert table.events("CardDrawn", "card") == ["Tap", "Jab", "Pebble"]


@pytest.mark.pitfall("triggers or draws never end")
@pytest.mark.parametrize(("player", "cards", "hazards"), [(999, 12, 0), (10, 10, 2)])
def test_drawing_stops_at_twelve_cards_and_skipped_cards_stay_in_their_decks(player, cards, hazards):
    table = cast(effect("Draw", player=player, world=999))
    assert (len(table.cards), len(table.hazards)) == (cards, hazards)
    assert (len(table["playerDraw"]), len(table["worldDraw"])) == (30 - cards, 20 - hazards)


@pytest.mark.pitfall("triggers or draws never end")
def test_drawing_stops_at_empty_piles():
    assert cast(effect("Draw", player=9), deck=["Tap"], discard=["Jab"]).cards == ["Tap", "Jab"]


def test_a_player_card_redraws_the_one_card_picked():
    table = Table("Rummage", "Tap", "Heave").play("Rummage", cards=["Tap"])
    assert (table.cards, table["playerDiscard"]) == (["Heave", "Idle", "Idle"], ["Tap"])


@pytest.mark.parametrize(
    ("hand", "after"),
    [(["Tap", "Jab", "Heave"], ["Jab", "Idle", "Idle"]), (["Tap"], ["Idle"]), ([], [])],
)
def test_a_hazard_redraws_the_costliest_cards_then_the_lowest_ids(hand, after):
    assert Table("Siren", *hand).discard("Siren").cards == after


@pytest.mark.parametrize("hook", ["onEndOfTurn", "onDraw"])
def test_a_redraw_between_hands_waits_for_the_new_hand_and_happens_once(hook):
    jolt = hazard(1, **{hook: effect("DiscardThenDraw", player=1)})
    position = {"hazards": ["Jolt", *["Rock"] * 5]} if hook == "onDraw" else {}
    hand = [] if position else ["Jolt"]
    table = Table(*hand, "Tap", deck=["Idle", "Heave", *["Idle"] * 12], Jolt=jolt, **position).end_turn()
    assert (table.events("CardDiscarded", "card"), len(table["hand"])) == (["Heave"], 6)
    assert table.discard("Jolt").end_turn().events("CardDiscarded", "source") == ["Jolt"]


@pytest.mark.parametrize("picked", [[], ["Tap"], ["Tap", "Jab"]])
def test_destroyed_cards_leave_the_run(picked):
    table = Table("Burn", "Tap", "Jab").play("Burn", cards=picked)
    assert (picked + table.cards, table["playerDiscard"]) == (["Tap", "Jab"], [])


@pytest.mark.parametrize(("brace", "cards", "brace_left"), [(0, 2, 0), (1, 3, 0), (3, 4, 1)])
def test_force_destroy_waits_for_the_next_hand_and_each_brace_saves_a_card(brace, cards, brace_left):
    table = cast(sequence(effect("ForceDestroy", amount=2), effect("Brace", amount=brace)), "Tap")
    assert table.cards == ["Tap"]
    assert (len(table.end_turn().cards), table["brace"]) == (cards, brace_left)
    assert (len(table.end_turn()["hand"]), table["brace"]) == (6, brace_left)


def test_force_destroy_picks_at_random():
    def victim(seed):
        table = cast(effect("ForceDestroy", amount=1), deck=["Idle", "Tap", "Jab", "Heave"], seed=seed)
        return table.end_turn().events("CardDestroyed", "card")[0]

    assert {victim(seed) for seed in range(25)} == {"Idle", "Tap", "Jab", "Heave"}


def test_force_destroy_spares_what_cannot_be_exiled_and_wastes_no_brace_on_it():
    table = cast(sequence(effect("ForceDestroy", amount=2), effect("Brace", amount=1)), deck=["Key"] * 4).end_turn()
    assert (table.cards, table["brace"]) == (["Key"] * 4, 1)


def test_losing_the_whole_hand_to_force_destroy_is_not_being_overwhelmed():
    table = cast(effect("ForceDestroy", amount=9)).end_turn()
    assert (table.cards, table["status"]) == ([], "playing")


@pytest.mark.parametrize(
    ("does", "pile", "cards"),
    [
        (effect("GainCard", template="Tap"), "playerDiscard", ["Tap"]),
        (effect("AddCard", template="Tap", dest="playerDiscard"), "playerDiscard", ["Tap"]),
        (effect("AddCard", template="Tap", dest="playerDrawTop"), "playerDraw", ["Tap", "Idle"]),
        (effect("AddPlayerCardToTop", template="Tap"), "playerDraw", ["Tap", "Idle"]),
        (effect("AddCard", template="Rock", dest="worldDrawTop"), "worldDraw", ["Rock", "Pebble"]),
        (on_top("Rock"), "worldDraw", ["Rock", "Pebble"]),
    ],
)
def test_a_new_card_goes_where_it_is_sent_and_only_a_gain_counts_as_gained(does, pile, cards):
    table = cast(does, deck=["Idle"], hazards=["Pebble"])
    assert table[pile] == cards
    assert table.state.gained == (("Tap",) if does["kind"] == "GainCard" else ())


@pytest.mark.parametrize(
    "does",
    [
        effect("AddCard", template="Dread", dest="worldDraw"),
        effect("AddWorldCardToDeck", template="Dread"),
        effect("AddThreatToWorldDeck"),
    ],
)
def test_a_card_shuffled_in_lands_anywhere_below_promised_cards_and_above_the_closer(does):
    def deck(seed):
        return tuple(cast(sequence(on_top("Exit"), does), hazards=["Rock", "Pebble", "Guide"], seed=seed)["worldDraw"])

    assert {deck(seed) for seed in range(20)} == {
        ("Exit", "Dread", "Rock", "Pebble", "Guide"),
        ("Exit", "Rock", "Dread", "Pebble", "Guide"),
        ("Exit", "Rock", "Pebble", "Dread", "Guide"),
    }


@pytest.mark.parametrize(("amount", "left"), [(2, ["Exit", "Hatch", "Guide"]), (9, ["Exit", "Guide"])])
def test_exile_passes_over_what_cannot_be_exiled(amount, left):
    table = cast(effect("ExileTopWorldCards", amount=amount), hazards=["Rock", "Exit", "Pebble", "Hatch", "Guide"])
    assert table["worldDraw"] == left


@pytest.mark.parametrize(("can_exile", "stays"), [(True, False), (False, True)])
def test_destroy_self_fires_no_hook_and_spares_what_cannot_be_exiled(can_exile, stays):
    hooks = {"onPartialClear": effect("DestroySelf"), "onCleared": damage(1), "onDiscarded": damage(1)}
    table = Table("Husk", "Tap", Husk=hazard(5, canExile=can_exile, **hooks)).play("Tap", at=0)
    assert (bool(table.hazards), bool(table.state.progress), table["hp"]) == (stays, stays, 10)


def test_surviving_wins_at_once():
    table = cast(sequence(effect("SurviveWorld"), damage(10)))
    assert (table["status"], table["hp"], table.state.ending.reason) == ("won", 10, "door")


@pytest.mark.parametrize(
    ("does", "places"),
    [
        (damage(1), ["effect", "onDraw", "trigger"]),
        (effect("DestroySelf"), ["onDraw"]),
        (mark("Alarm", "self"), ["onDraw"]),
        (mark("Alarm", "hand"), ["effect", "onDraw", "trigger"]),
    ],
)
def test_an_effect_says_where_it_cannot_work(does, places):
    written = msgspec.convert(does, kinds.AnyEffect)
    assert [place for place in ("effect", "onDraw", "trigger") if not written.misplaced(place)] == places


def test_a_range_of_picks_cannot_be_upside_down():
    with pytest.raises(msgspec.ValidationError, match="min is above max"):
        msgspec.convert(effect("DestroyCardInHand", min=2, max=1), kinds.AnyEffect)
