"""Counts, the amounts that grow with them, and the conditions that compare them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from msgspec import Meta, field

from doorwalker.rules import text
from doorwalker.rules.fields import Change, Data, KeywordName, MeterName, Positive, Whole
from doorwalker.rules.language.selectors import SUBJECTS, Selector, spelled_out
from doorwalker.rules.text import Term, Text

Tally = Literal[
    "hp", "energy", "turn", "act", "plays", "clears", "discards", "abilities", "progress", "spent", "excess"
]
# Each tally as a unit ("for each ...") and in a comparison ("if ...").
TALLY_WORDING: dict[Tally, tuple[str, str]] = {
    "hp": ("HP that you have", "you have {} HP"),
    "energy": ("Energy that you hold", "you hold {} Energy"),
    "turn": ("turn so far", "it is turn {}"),
    "act": ("act so far", "it is Act {}"),
    "plays": ("card played this turn", "you have played {} card{s} this turn"),
    "clears": ("clear this turn", "you have made {} clear{s} this turn"),
    "discards": ("discard this turn", "you have made {} discard{s} this turn"),
    "abilities": ("ability used this turn", "you have made {} use{s} of an ability this turn"),
    "progress": ("Progress dealt this turn", "you have dealt {} Progress this turn"),
    "spent": ("Energy spent", "you spent {} Energy on it"),
    "excess": ("point of excess", "the excess is {}"),
}
FRACTIONS = {1: "", 2: "half ", 3: "a third of ", 4: "a quarter of "}


class Measure(Data, frozen=True):
    """Exactly one of: how many `cards` there are, a `keyword`'s total `on` some cards, a cost, or a `meter`."""

    cards: Selector | None = None
    keyword: KeywordName | None = None
    on: Selector | None = None
    cost_of: Selector | None = None
    meter: MeterName | None = None

    def __post_init__(self) -> None:
        if sum(part is not None for part in (self.cards, self.keyword, self.cost_of, self.meter)) != 1:
            raise ValueError('a count has exactly one of "cards", "keyword", "costOf" and "meter"')
        if self.on and not self.keyword:
            raise ValueError('"on" goes only with "keyword"')
        if any(part and spelled_out(part).pick in ("chosen", "random") for part in (self.cards, self.on, self.cost_of)):
            raise ValueError('a count cannot pick "chosen" or "random" cards')

    def nested(self) -> tuple[object, ...]:
        return tuple(spelled_out(each) for each in (self.cards, self.on, self.cost_of) if each)

    def unit(self, plural: bool = False) -> Text:
        if self.cards:
            cards = spelled_out(self.cards)
            return [*cards.noun(plural), " in hand" * (cards.pile == "hand")]
        if self.meter:
            return [text.meter(self.meter)]
        return ["points of " if plural else "point of ", *self.total()]

    def total(self) -> Text:
        if self.cost_of:
            owner = spelled_out(self.cost_of)
            return ["its cost"] if owner.pick == "it" else ["the cost of ", *owner.describe()]
        where = [" on ", *spelled_out(self.on).describe()] if self.on else [" in hand"]
        return [text.keyword(self.keyword or ""), *where]


Count = Tally | Measure


class Scaled(Data, frozen=True):
    """`base`, and `plus` more for `every` so many of `per`; at most `max`."""

    per: Count
    base: Change = 0
    plus: Change = 1
    every: Positive = 1
    max: Whole | None = None


Amount = Whole | Scaled
SignedAmount = Change | Scaled


def _whole_of(count: Count) -> Text | None:
    """The count as a quantity, where that reads better than a unit."""
    if isinstance(count, str):
        return {"excess": ["the excess"], "progress": ["all that you dealt this turn"]}.get(count)  # type: ignore[return-value]
    return count.total() if count.cost_of else None


def phrase(amount: int | Scaled, unit: Callable[[int | str], Term | str], rest: Sequence[str | Term] = ()) -> Text:
    """An amount of some unit in words. `rest`, such as " to every hazard", comes before any "for each"."""
    if isinstance(amount, int):
        return [unit(amount), *rest]
    cap = [] if amount.max is None else [f" (at most {amount.max}{' in all' if amount.base else ''})"]
    whole = _whole_of(amount.per)
    if whole and amount.plus == 1 and amount.every in FRACTIONS:
        lead = [unit(amount.base), *rest, ", plus "] if amount.base else [unit(""), *rest, " equal to "]
        return [*lead, FRACTIONS[amount.every], *whole, *cap]
    per = amount.per
    noun = [TALLY_WORDING[per][0]] if isinstance(per, str) else per.unit(amount.every > 1)
    each: Text = [" per " if amount.every == 1 else f" for every {amount.every} ", *noun, *cap]
    if amount.base:
        return [unit(amount.base), *rest, f", {amount.plus:+}", *each]
    return [unit(amount.plus), *rest, *each]


class Condition(Data, frozen=True):
    """A `count` that is `atLeast` and `atMost` some amount (by default, at least 1), or other conditions combined."""

    count: Count | None = None
    at_least: Amount | None = None
    at_most: Amount | None = None
    all_of: Annotated[tuple[Condition, ...], Meta(max_length=9)] = ()
    any_of: Annotated[tuple[Condition, ...], Meta(max_length=9)] = ()
    negated: Condition | None = field(default=None, name="not")

    def __post_init__(self) -> None:
        if sum(map(bool, (self.count, self.all_of, self.any_of, self.negated))) != 1:
            raise ValueError('a condition has exactly one of "count", "allOf", "anyOf" and "not"')
        if not self.count and (self.at_least is not None or self.at_most is not None):
            raise ValueError('"atLeast" and "atMost" go only with "count"')

    def describe(self) -> Text:
        if self.negated:
            opposite = self.negated._opposite()
            return opposite.describe() if opposite else ["it is not so that ", *self.negated.describe()]
        if not self.count:
            parts = [
                part.describe() if part.count else ["(", *part.describe(), ")"] for part in self.all_of or self.any_of
            ]
            return text.joined(parts, " and " if self.all_of else " or ")
        if isinstance(self.at_least, Scaled) or isinstance(self.at_most, Scaled):
            return self._against_amounts(self.count)
        least, most = self.at_least, self.at_most
        span, is_one = _span(least, most), (least or 1) == 1 == most
        if isinstance(self.count, str):
            return [TALLY_WORDING[self.count][1].format(span, s="s" * (not is_one))]
        if self.count.meter:
            return [f"you have {span} ", text.meter(self.count.meter)]
        if self.count.on and spelled_out(self.count.on).pick in SUBJECTS and span in ("1+", "no"):
            has = " has no " if span == "no" else " has "
            return [*spelled_out(self.count.on).describe(), has, text.keyword(self.count.keyword or "")]
        if not self.count.cards:
            return [*self.count.total(), f" is {0 if most == 0 else span}"]
        cards = spelled_out(self.count.cards)
        if cards.pick in SUBJECTS:
            return [*cards.describe(), " is not " if most == 0 else " is ", *text.with_article(cards.noun())]
        verb = "you hold " if cards.pile == "hand" else "there is " if span == "1+" or is_one else "there are "
        return [verb, *(text.with_article(cards.noun()) if span == "1+" else [f"{span} ", *cards.noun(not is_one)])]

    def _opposite(self) -> Condition | None:
        """The comparison that holds just when this one fails, if there is one."""
        least = 1 if self.at_least is None else self.at_least
        if self.count and self.at_most is None and isinstance(least, int) and least:
            return Condition(self.count, at_most=least - 1)
        if self.count and self.at_least is None and isinstance(self.at_most, int):
            return Condition(self.count, at_least=self.at_most + 1)
        return None

    def _against_amounts(self, count: Count) -> Text:
        least = self.at_least
        meter = least.per.meter if isinstance(least, Scaled) and isinstance(least.per, Measure) else None
        if meter and isinstance(count, Measure) and count.keyword and self.at_most is None:
            for base, compared in enumerate(("at least", "above")):
                if least == Scaled(Measure(meter=meter), base):
                    return [*count.total(), f" is {compared} your ", text.meter(meter)]
        bounds = (("at least ", self.at_least), ("at most ", self.at_most))
        said = ([words, *phrase(bound, lambda n: str(n) or "a number")] for words, bound in bounds if bound is not None)
        subject = [TALLY_WORDING[count][0]] if isinstance(count, str) else count.unit(True)
        return ["the count of ", *subject, " is ", *text.joined(said, " and ")]


def _span(least: int | None, most: int | None) -> str:
    if most is None:
        return f"{1 if least is None else least}+"
    if not least:
        return f"at most {most}" if most else "no"
    return f"exactly {most}" if least == most else f"{least} to {most}"
