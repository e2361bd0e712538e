"""Standing rules: triggers that react, patches that change cards, adjustments to constants, and abilities to use."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta

from doorwalker.rules import kinds, text
from doorwalker.rules.fields import (
    Change,
    ConstantName,
    Copies,
    Data,
    KeywordName,
    MeterName,
    Name,
    Positive,
    Prose,
    ValuedKeyword,
    Whole,
    parts_of,
    split_keyword,
)
from doorwalker.rules.language.amounts import Condition, Measure, SignedAmount, phrase
from doorwalker.rules.language.selectors import Cards, Selector, spelled_out
from doorwalker.rules.step import Hook
from doorwalker.rules.text import Text

Moment = Literal[
    "runStart",
    "actStart",
    "turnStart",
    "turnEnd",
    "betweenTurns",
    "deal",
    "draw",
    "play",
    "partial",
    "clear",
    "discard",
    "gain",
    "damage",
]
# What a rule is looked up by: a trigger's moment, "cards" for a patch, "constants" or "abilities".
Topic = Moment | Literal["cards", "constants", "abilities"]
HOOK_AT: dict[Moment, Hook] = {
    "deal": "onDraw",
    "partial": "onPartialClear",
    "clear": "onCleared",
    "discard": "onDiscarded",
}

TIME_WORDING: dict[Moment, str] = {
    "runStart": "as you set out",
    "actStart": "as each act begins",
    "turnStart": "at the start of each turn",
    "turnEnd": "at the end of each turn",
    "betweenTurns": "after each turn",
    "draw": "when you draw extra cards",
    "damage": "when you take damage",
}
# For the moments that are about a card: the verb, and the side that the card is on.
DEED_WORDING: dict[Moment, tuple[str, str]] = {
    "deal": ("are dealt", "hazard"),
    "play": ("play", "card"),
    "partial": ("partly clear", "hazard"),
    "clear": ("clear", "hazard"),
    "discard": ("discard", "hazard"),
    "gain": ("gain", "card"),
}
COUNTED_MOMENTS = ("play", "clear", "discard")
HOOK_WORDING: dict[Hook | Literal["effect"], str] = {
    "effect": "when played",
    "onDraw": "when drawn",
    "onEndOfTurn": "at the end of the turn",
    "onPartialClear": "when partly cleared",
    "onCleared": "when cleared",
    "onDiscarded": "when discarded",
}
HOOK_LABELS: dict[Hook, str] = {
    "onDraw": "Drawn",
    "onEndOfTurn": "End of turn",
    "onPartialClear": "Partial hit",
    "onCleared": "Cleared",
    "onDiscarded": "Discarded",
}
CONSTANT_WORDING: dict[str, Callable[[int], Text]] = {
    "maxHp": lambda n: [f"{n:+} maximum ", text.Term("hp", "HP")],
    "startEnergy": lambda n: [f"{n:+} starting ", text.Term("energy", "Energy")],
    "maxEnergy": lambda n: [f"you can bank {abs(n)} {'more' if n > 0 else 'less'} ", text.Term("energy", "Energy")],
    "energyPerTurn": lambda n: [f"{n:+} ", text.Term("energy", "Energy"), " each turn"],
    "handSize": lambda n: [f"{n:+} hand {'slot' if abs(n) == 1 else 'slots'}"],
    "collapseTurn": lambda n: [f"the world collapses {text.count(abs(n), 'turn')} {'later' if n > 0 else 'sooner'}"],
    "calmHazardDraws": lambda n: [f"{n:+} to the hazards dealt while you hold few"],
    "calmHazardCount": lambda n: [f"the world keeps dealing two hazards while you hold {n:+} more"],
    "busyHazardDraws": lambda n: [f"{n:+} to the hazards dealt while you hold many"],
    "discardSurcharge": lambda n: [f"every discard costs {n:+}"],
    "firstDiscardDiscount": lambda n: [f"the first discard each turn costs {n} less"],
    "progressKept": lambda n: ["each hazard keeps up to ", text.progress(n), " between turns"],
    "extraBoonsOffered": lambda n: [f"offers show {abs(n)} {'more' if n > 0 else 'fewer'} to choose from"],
    "endlessThreat": lambda n: [text.THREAT, f" is {'' if n > 0 else 'not '}dealt once the acts are spent"],
}


class PersistentModifier(Data, frozen=True):
    """While this hazard bears the keyword, it costs more for each other card in hand that does."""

    kind: Literal["ClearCostPerKeyword"]
    keyword: KeywordName
    cost_per_other: Change

    def describe(self) -> Text:
        return [f"costs {self.cost_per_other:+} for each other card with ", text.keyword(self.keyword)]


class StandingRule(Data, frozen=True, kw_only=True, tag_field="kind", tag=True):
    """A rule that holds only `when` a condition does. `name` and `says` replace its owner's name and its wording."""

    when: Condition | None = None
    name: Name | None = None
    says: Prose = ""

    @property
    def topic(self) -> Topic:
        raise NotImplementedError

    def clauses(self) -> list[Text]:
        return [[self.says.removesuffix(".")]] if self.says else self._generated()

    def _generated(self) -> list[Text]:
        raise NotImplementedError

    def _while(self, clauses: list[Text]) -> list[Text]:
        return [["while ", *self.when.describe(), ", ", *clause] for clause in clauses] if self.when else clauses


class Trigger(StandingRule, frozen=True):
    """`do` runs `on` a moment, if the card that it is about passes `of`, at most `limit` times a turn.

    `nth` confines it to that play, clear or discard of the turn, and `after` to those after so many.
    """

    on: Moment
    do: kinds.AnyEffect
    of: Selector | None = None
    nth: Copies | None = None
    after: Copies | None = None
    limit: Copies | None = None

    def __post_init__(self) -> None:
        if (self.nth or self.after) and self.on not in COUNTED_MOMENTS:
            raise ValueError('"nth" and "after" go only with "play", "clear" and "discard"')
        if self.of and self.on not in DEED_WORDING:
            raise ValueError(f'"of" needs a moment that is about a card: {", ".join(DEED_WORDING)}')
        if self.of and spelled_out(self.of).pick not in ("all", "this", "target"):
            raise ValueError('"of" is a filter, and can pick only "this" or "target"')

    @property
    def topic(self) -> Topic:
        return self.on

    def nested(self) -> tuple[object, ...]:
        return self.when, self.do, self.of and spelled_out(self.of)

    def _generated(self) -> list[Text]:
        condition: Text = ["if ", *self.when.describe(), ", "] if self.when else []
        often = {1: "once", 2: "up to twice"}.get(self.limit or 0, f"up to {self.limit} times")
        limit = [f" ({often} a turn)"] if self.limit else []
        if self.on == "actStart" and self.when == Condition("act", at_least=2):
            return [["as each act after the first begins, ", *self.do.describe(False), *limit]]
        return [[*self._moment(), ", ", *condition, *self.do.describe(False), *limit]]

    def _moment(self) -> Text:
        if self.on in TIME_WORDING:
            return [TIME_WORDING[self.on]]
        verb, side = DEED_WORDING[self.on]
        of = spelled_out(self.of) if self.of else None
        if not of and (self.nth or self.after):
            turns = f"your {text.ordinal(self.nth)}" if self.nth else "each"
            tail = " of a turn" if self.nth else f" after a turn's {text.ordinal(self.after or 0)}"
            return [f"on {turns} {self.on}{tail}"]
        subject = (
            text.with_article([side] if of is None else of.noun()) if not of or of.pick == "all" else of.describe()
        )
        order = f" as a turn's {text.ordinal(self.nth)} {self.on}" if self.nth else ""
        order += f" after a turn's {text.ordinal(self.after)} {self.on}" if self.after else ""
        return [f"when you {verb} ", *subject, order]


class Patch(StandingRule, frozen=True):
    """Changes the `cards` in hand for as long as it is in force. `adds` and `skips` name hooks, or `effect`."""

    cards: Selector
    cost: SignedAmount = 0
    free: bool = False
    discard_price: Change = 0
    exhaust: bool | None = None
    keywords: Annotated[tuple[ValuedKeyword, ...], Meta(max_length=20)] = ()
    adds: dict[Literal["effect"] | Hook, kinds.AnyEffect] = {}
    skips: tuple[Hook, ...] = ()
    persistent_modifier: PersistentModifier | None = None
    unplayable: bool = False
    untargetable: bool = False
    stays: bool = False
    face_down: bool = False
    aimed_only: bool = False

    def __post_init__(self) -> None:
        cards = spelled_out(self.cards)
        if cards.pile != "hand" or cards.pick in ("chosen", "random", "it"):
            raise ValueError('a patch changes cards in hand, and cannot pick "chosen", "random" or "it"')
        if self.face_down and self.cards != "this":
            raise ValueError('"faceDown" is a trait of a keyword, and needs "cards": "this"')
        if self.face_down and not all(map(_is_plain_from_either_side, parts_of(self.when))):
            raise ValueError(
                'the "when" of "faceDown" can count only meters, tallies such as "turn", and keywords "on": "this"'
            )

    @property
    def topic(self) -> Topic:
        return "cards"

    def nested(self) -> tuple[object, ...]:
        return self.when, spelled_out(self.cards), self.cost, self.adds

    @property
    def can_be_printed(self) -> bool:
        """Whether it does the same to a template at every moment."""
        flags = self.free or self.discard_price or self.skips or self.unplayable or self.untargetable or self.stays
        is_fixed = not (self.when or flags or self.face_down or self.aimed_only) and isinstance(self.cost, int)
        return is_fixed and spelled_out(self.cards).reads_only_print

    def _generated(self) -> list[Text]:
        who = _subject(spelled_out(self.cards))
        said: list[Text] = []
        if isinstance(self.cost, int) and self.cost:
            said.append([f" costs {text.more_or_less(self.cost)}"])
        elif self.cost:
            said.append(
                [" costs ", *phrase(self.cost, lambda n: text.more_or_less(n) if isinstance(n, int) else "more,")]
            )
        if self.discard_price:
            said.append([f" costs {text.more_or_less(self.discard_price)} to discard"])
        if self.exhaust is not None:
            said.append([" has " if self.exhaust else " loses ", text.Term("exhaust", "Exhaust")])
        said += [[" has ", text.keyword(*split_keyword(written))] for written in self.keywords]
        said += [[f", {HOOK_WORDING[hook]}: ", *added.describe(hook == "effect")] for hook, added in self.adds.items()]
        said += [[" skips its ", text.Term(hook, HOOK_LABELS[hook])] for hook in self.skips]
        if tax := self.persistent_modifier:
            said.append([" with ", text.keyword(tax.keyword), " ", *tax.describe()])
        traits: tuple[tuple[bool, Text], ...] = (
            (self.free, [" is free"]),
            (self.unplayable, [" cannot be played"]),
            (self.untargetable, [" cannot be aimed at"]),
            (self.aimed_only, [" takes Progress only from a card that is aimed at it"]),
            (self.stays, [" stays in hand between turns"]),
            (self.face_down, [" lies ", text.FACE_DOWN]),
        )
        if held := [words for holds, words in traits if holds]:
            said.append(text.joined(held, " and"))
        if self.face_down and len(said) > 1:  # its condition is a mouthful, so it is said once
            said = [text.joined(said[::-1], " and")]
        return self._while([[*who, *each] for each in said])


def _is_plain_from_either_side(part: Data) -> bool:
    """Whether it reads the same with any hazard face down or up, so that turning one cannot turn it back."""
    return not isinstance(part, Measure) or bool(part.meter or (part.keyword and part.on == "this"))


def _subject(cards: Cards) -> Text:
    if cards.pick != "all" or cards.named:
        return cards.describe()
    return ["each ", *cards.noun(), " of the world" * (cards.role == "ordinary")]


class Adjust(StandingRule, frozen=True):
    """Adds to the game's `constants`."""

    constants: dict[ConstantName, Change]

    @property
    def topic(self) -> Topic:
        return "constants"

    def _generated(self) -> list[Text]:
        return self._while([CONSTANT_WORDING[name](change) for name, change in self.constants.items()])


class Ability(StandingRule, frozen=True):
    """A move that needs no card: the player may pay its costs to run `do`, at most `limit` times a turn."""

    do: kinds.AnyEffect
    energy_cost: Whole = 0
    limit: Copies = 1
    meter_costs: dict[MeterName, Positive] = {}

    @property
    def topic(self) -> Topic:
        return "abilities"

    def outcome(self) -> Text:
        """What using it does, without its price."""
        return [self.says.removesuffix(".")] if self.says else self.do.describe(False)

    def clauses(self) -> list[Text]:
        times = {1: "once", 2: "twice"}.get(self.limit, f"{self.limit} times")
        prices: list[Text] = [[text.energy(self.energy_cost)]] * bool(self.energy_cost)
        prices += [[text.meter(name, amount)] for name, amount in self.meter_costs.items()]
        offer: Text = ["you may pay ", *text.joined(prices, " and ")] if prices else ["if you choose"]
        said = [[f"{times} a turn, ", *offer, ": ", *self.outcome()]]
        return said if self.says else self._while(said)


AnyRule = Trigger | Patch | Adjust | Ability
Rules = Annotated[tuple[AnyRule, ...], Meta(max_length=50)]


def describe_rules(rules: tuple[AnyRule, ...]) -> list[Text]:
    """One sentence for each thing that they do. Rules that share a `says` are worded once."""
    worded = (rule for at, rule in enumerate(rules) if not any(rule.says == each.says != "" for each in rules[:at]))
    return [text.sentence(clause) for rule in worded for clause in rule.clauses()]
