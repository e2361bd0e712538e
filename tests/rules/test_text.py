"""Rules text and the log are generated, so they cannot drift from what a card does."""

import msgspec
import pytest

from doorwalker.rules import kinds, text
from doorwalker.rules.step import Effect
from tests.support import Table, card, damage, effect, gate, hazard, mark, modal, on_top, progress, sequence, strip

SLOW = {"tag": "Slow", "amount": 2}
SEALS = {"kind": "KeywordInHand", "keyword": "Lockdown"}
HEAL = effect("Heal", amount=2)

ON_A_CARD = [
    (effect("ChangeMeter", meter="Heat", by={"plus": -1, "per": {"meter": "Heat"}}), "Lose all Heat."),
    (
        effect("Move", cards={"without": "Alarm", "pick": "chosen", "optional": True}, to="nowhere"),
        "Destroy up to 1 card of your choice without Alarm.",
    ),
    (effect("None"), "Do nothing."),
    (sequence(damage(1), sequence(HEAL)), "Take 1 damage. Heal 2 HP."),
    (modal(sequence(damage(1), HEAL), sequence()), "Choose: take 1 damage and heal 2 HP; or do nothing."),
    (modal(sequence(damage(1), HEAL, progress(3))), "Choose: take 1 damage, then heal 2 HP, then deal 3 Progress."),
    (progress(3), "Deal 3 Progress."),
    (progress(1, bonus=SLOW), "Deal 1 Progress, +2 against Slow."),
    (effect("DealProgressAll", base=1, bonus=SLOW), "Deal 1 Progress to every hazard, +2 against Slow."),
    (damage(2), "Take 2 damage."),
    (HEAL, "Heal 2 HP."),
    (effect("GainEnergy", amount=1), "Gain 1 Energy."),
    (effect("DamageScaled", base=2, per=SEALS, amount=1), "Take 2 damage, +1 for each card with Lockdown."),
    (effect("DamageScaled", base=0, per=SEALS, amount=3), "Take 3 damage for each card with Lockdown."),
    (effect("Draw", player=2, world=1), "Draw 2 cards and 1 hazard."),
    (effect("Draw", player=1), "Draw 1 card."),
    (effect("Draw"), "Draw nothing."),
    (effect("DiscardThenDraw", player=2), "Discard another card of yours, then draw 2."),
    (effect("DestroyCardInHand", min=1, max=1), "Destroy 1 card of your choice."),
    (effect("DestroyCardInHand", min=0, max=2), "Destroy up to 2 cards of your choice."),
    (effect("DestroyCardInHand", min=1, max=3), "Destroy 1 to 3 cards of your choice."),
    (effect("ForceDestroy", amount=2), "Destroy 2 random cards of your next hand."),
    (effect("Brace", amount=2), "Gain 2 Brace."),
    (effect("GainCard", template="Jab"), "Gain Jab."),
    (effect("AddCard", template="Jab", dest="playerDiscard"), "Put Jab in your discard pile."),
    (effect("AddPlayerCardToTop", template="Jab"), "Put Jab on top of your deck."),
    (effect("AddWorldCardToDeck", template="Rock"), "Shuffle Rock into the world deck."),
    (on_top("Rock"), "Put Rock on top of the world deck."),
    (effect("AddThreatToWorldDeck"), "Shuffle the threat into the world deck."),
    (effect("ExileTopWorldCards", amount=1), "Exile the top card of the world deck."),
    (effect("ExileTopWorldCards", amount=2), "Exile the top 2 cards of the world deck."),
    (effect("OfferBoon", setId="tools", setName="Tools", offeredCount=3, chooseCount=1), "Take 1 card from Tools."),
    (mark("Alarm", "hand", 2), "Every card in hand gains Alarm 2."),
    (mark("Lockdown", "nextWorldCard"), "The next hazard gains Lockdown."),
    (mark("Lockdown", "firstWorldCardInHand"), "The first hazard gains Lockdown."),
    (mark("Alarm", "randomWorldCardInHand"), "A random hazard gains Alarm."),
    (strip("Alarm"), "Strip Alarm from every card."),
    (strip("Alarm", amount=3), "Strip Alarm from 3 cards."),
    (gate("Alarm", 1, HEAL), "If any card has Alarm, heal 2 HP."),
    (gate("Alarm", 2, sequence(damage(1), HEAL)), "If 2+ cards have Alarm, take 1 damage and heal 2 HP."),
    (effect("ProgressGate", min=5, then=HEAL), "If you dealt 5+ Progress this turn, heal 2 HP."),
    (effect("GainKeywordGuard", amount=1), "Gain 1 Guard."),
    (effect("SurviveWorld"), "You leave this world alive, and win."),
    (effect("LoseEnergy", amount={"per": "clears"}), "Lose 1 Energy per clear this turn."),
    (
        effect("If", when={"not": {"count": "discards"}}, then=HEAL),
        "If you have made no discards this turn, heal 2 HP.",
    ),
    (effect("If", when={"not": {"count": "hp", "atMost": 3}}, then=HEAL), "If you have 4+ HP, heal 2 HP."),
    (
        effect("If", when={"not": {"count": "hp", "atLeast": 2, "atMost": 3}}, then=HEAL),
        "If it is not so that you have 2 to 3 HP, heal 2 HP.",
    ),
    (
        effect(
            "If",
            when={"anyOf": [{"count": {"meter": "Heat"}, "atLeast": 2}, {"count": {"cards": "hazards"}, "atMost": 0}]},
            then=HEAL,
        ),
        "If you have 2+ Heat or you hold no hazards, heal 2 HP.",
    ),
    (effect("AtRandom", branches=[HEAL, damage(1)]), "At random: heal 2 HP; or take 1 damage."),
    (effect("Reveal", world=3, player=1), "Show the next 3 hazards and your next card on the board."),
    (effect("If", when={"count": {"keyword": "Alarm", "on": "this"}}, then=HEAL), "If this has Alarm, heal 2 HP."),
    (effect("AfterDeal", then=HEAL), "Heal 2 HP."),
    (effect("Use", name="Mend"), "The text of Mend."),
    (effect("Move", new="Rock", count=2, to="hand"), "Put 2 copies of Rock into your hand."),
    (
        effect("Move", cards={"pile": "worldDraw", "pick": "top"}, to="nowhere"),
        "Destroy the top hazard in the world deck.",
    ),
    (effect("Upgrade", cards={"pile": "owned", "family": "Thrift"}), "Upgrade every Thrift card that you own."),
    (effect("ChangeMeter", meter="Heat", by=-2), "Lose 2 Heat."),
    (
        effect("AddRule", until="act", rules=[{"kind": "Adjust", "constants": {"handSize": 1}}]),
        "This act, +1 hand slot.",
    ),
    (effect("OfferKeepsake"), "Take a Keepsake."),
    (
        effect("Fork", ways=[{"name": way, "hazards": [{"pool": "x"}]} for way in ("Up", "Down")]),
        "Choose a way: Up or Down.",
    ),
]
IN_A_HOOK = [
    (effect("DiscardThenDraw", player=1), "Redraw your costliest card."),
    (effect("DiscardThenDraw", player=2), "Redraw your 2 costliest cards."),
    (mark("Bargaining", "self", 3), "This gains Bargaining 3."),
    (effect("DestroySelf"), "This leaves your hand."),
]


def face(written, played):
    clauses = msgspec.convert(written, kinds.AnyEffect).clauses(played)
    return " ".join(text.plain(text.sentence(clause)) for clause in clauses)


@pytest.mark.parametrize(("written", "words"), ON_A_CARD)
def test_an_effect_on_a_player_card_reads(written, words):
    assert face(written, played=True) == words


@pytest.mark.parametrize(("written", "words"), IN_A_HOOK)
def test_an_effect_in_a_hook_reads(written, words):
    assert face(written, played=False) == words


def test_the_wording_of_every_effect_is_pinned():
    pinned = {written["kind"] for written, _ in ON_A_CARD + IN_A_HOOK}
    assert pinned == {kind.__struct_config__.tag for kind in kinds.concrete(Effect)}


def test_an_authors_name_stays_one_term_and_keeps_its_case():
    name = "<b>iOU</b> {0}"
    assert text.card(name) in msgspec.convert(effect("GainCard", template=name), kinds.AnyEffect).describe(True)
    assert text.plain(text.sentence([text.card(name), " is cleared"])) == f"{name} is cleared."


def told(table):
    return [text.plain(words) for event in table.playback.events if (words := event.tell())]


def test_the_log_tells_a_turn_in_order():
    table = Table("Shutter+Alarm", "Cache", "Flock+Alarm:2", "Hush", "Sweep", deck=["Idle"], discard=["Tap"] * 6)
    table.play("Hush").discard("Cache").play("Sweep").end_turn()
    assert told(table) == [
        "you play Hush",
        "you gain 1 Guard",
        "you draw Idle",
        "the next hazard dealt will gain Alarm 2",
        "you discard Cache for 1 Energy and 1 HP",
        "1 random card of your next hand will be destroyed, less any Brace",
        "you play Sweep",
        "2 Progress to Shutter",
        "2 Progress to Flock",
        "you have dealt 4 Progress this turn",
        "you gain 1 Brace",
        "Shutter is shuffled into the world deck",
        "you end the turn",
        "Shutter gains Lockdown",
        "1 Guard stops it from reacting to Alarm",
        "turn 2 begins",
        "Alarm on Shutter ends",
        "Alarm on Flock fades to 1",
        "you gain 1 Energy",
        "the world deals Pebble",
        "Pebble gains Alarm 2",
        "your discard pile is shuffled into a new deck",
        *[f"you draw {name}" for name in table.cards],
        "1 Brace saves a card",
    ]


def test_the_log_tells_of_gains_losses_and_choices():
    table = Table("Shutter", "Cache", "Siren", "Flock+Alarm+Lockdown", "Burn", "Idle", "Unseal", "Sledge", energy=5)
    table.play("Burn", cards=["Idle"]).play("Sledge", at="Cache").choose(None).play("Unseal", at="Flock")
    table.discard("Shutter").end_turn()
    assert set(told(table)) >= {
        "Idle is destroyed",
        "Pebble is exiled from the world deck",
        "Cache is cleared",
        "you must choose (Tools)",
        "you decline",
        "Flock loses Lockdown",
        "Fright goes on top of your deck",
        "1 card has Alarm",
        "your costliest card of the next hand will be discarded and replaced",
        "Idle is discarded",
    }


def test_the_log_says_when_an_effect_gave_nothing():
    wasted = card(sequence(HEAL, effect("GainEnergy", amount=1), mark("Alarm", "hand")), exhaust=True)
    assert told(Table("Rock+Alarm", "Wasted", Wasted=wasted, energy=5).play("Wasted")) == [
        "you play Wasted; it leaves the run",
        "you are already at full HP",
        "your Energy is already full",
        "Rock already has Alarm",
    ]


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        (lambda: Table("Exit", "Sledge").play(1, at=0), "you come through this world alive"),
        (lambda: Table("Doom", Doom=hazard(1, onEndOfTurn=damage(10))).end_turn(), "you fall, and the run is lost"),
        (lambda: Table(deck=[]).end_turn(), "no card of your own can be drawn: you are overwhelmed"),
    ],
)
def test_the_log_says_how_a_run_ended(ending, words):
    assert told(ending())[-1] == words
