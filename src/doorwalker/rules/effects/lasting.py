"""Effects that leave standing rules behind, and change meters."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta

from doorwalker.rules import rng, text
from doorwalker.rules.costs import FullReading
from doorwalker.rules.events import Event
from doorwalker.rules.fields import Copies, MeterName
from doorwalker.rules.in_force import add_lasting, constants_now
from doorwalker.rules.language.amounts import Measure, Scaled, SignedAmount, phrase
from doorwalker.rules.language.standing import AnyRule, Trigger
from doorwalker.rules.meters import change_meter
from doorwalker.rules.piles import add_card
from doorwalker.rules.selecting import ask
from doorwalker.rules.state import Cause, Choice, State
from doorwalker.rules.step import Effect, Option
from doorwalker.rules.text import Text
from doorwalker.rules.vitals import heal

Until = Literal["run", "act", "turn", "nextPlay", "nextDiscard"]
UNTIL_WORDING: dict[str, str] = {
    "run": "from now on",
    "act": "this act",
    "turn": "this turn",
    "nextPlay": "for your next play this turn",
    "nextDiscard": "for your next discard this turn",
}


class RuleAdded(Event, frozen=True):
    until: str
    wording: str

    def tell(self) -> Text:
        return [self.wording]


class AddRule(Effect, frozen=True):
    """Leaves standing `rules` behind `until` the end of the run, act or turn, or this turn's next play or discard.

    A player card that does this for the run and has Exhaust is a Habit, and still counts as owned.
    """

    rules: Annotated[tuple[AnyRule, ...], Meta(min_length=1, max_length=9)]
    until: Until = "run"

    def resolve(self, state: State, cause: Cause) -> None:
        if source := cause.card:
            add_lasting(state, self.rules, source, cause.target, self.until)
            is_habit = cause.played and self.until == "run" and source not in state.played
            if is_habit and source.template.exhaust and source not in state.habits:
                state.habits += (source,)
            state.events.append(RuleAdded(source, self.until, text.plain(self.describe(False))))

    def clauses(self, played: bool) -> list[Text]:
        first, *others = [clause for rule in self.rules for clause in rule.clauses()] or [["nothing changes"]]
        is_a_sentence = self.rules[0].says  # the author's own, which keeps its capital
        return [[UNTIL_WORDING[self.until], ": " if is_a_sentence else ", ", *first], *others]

    def describe(self, played: bool) -> Text:
        return text.joined(self.clauses(played), "; ")


class ChangeMeter(Effect, frozen=True):
    """`meter` changes `by` an amount, which may be negative, within its limits."""

    meter: MeterName
    by: SignedAmount

    def resolve(self, state: State, cause: Cause) -> None:
        change_meter(state, self.meter, FullReading(state, cause).signed(self.by), cause.card)

    def describe(self, played: bool) -> Text:
        by = self.by
        if by == Scaled(Measure(meter=self.meter), plus=-1):
            return ["lose all ", text.meter(self.meter)]
        is_loss = by < 0 if isinstance(by, int) else by.base <= 0 and by.plus < 0
        if is_loss:
            by = -by if isinstance(by, int) else Scaled(by.per, -by.base, -by.plus, by.every, by.max)
        return ["lose " if is_loss else "gain ", *phrase(by, lambda n: text.meter(self.meter, n))]


class KeepsakeTaken(Event, frozen=True):
    keepsake: str

    def tell(self) -> Text:
        return ["you take ", text.Term("keepsake", self.source.name if self.source else "", self.keepsake)]


class OfferKeepsake(Effect, frozen=True):
    """Offers one of `count` random Keepsakes that the player lacks. The offer can be declined."""

    count: Copies = 3

    def resolve(self, state: State, cause: Cause) -> None:
        ruleset = state.world.ruleset
        held = {modifier.name for modifier in ruleset.modifiers}
        unheld = [
            key for key, each in ruleset.keepsakes.items() if key not in state.keepsakes and each.name not in held
        ]
        if unheld:
            state.reward_rng = rng.shuffle_offer(state.reward_rng, unheld)
            options = tuple(TakeKeepsake(key, ruleset.keepsakes[key].name) for key in unheld[: self.count])
            ask(state, Choice("take a Keepsake", options, True, cause), by_chance=True)

    def describe(self, played: bool) -> Text:
        return ["take a ", text.Term("keepsakes", "Keepsake")]


class TakeKeepsake(Option, frozen=True):
    """Its rules last for the run, and what it does as a run starts happens at once."""

    keepsake: str
    name: str

    def resolve(self, state: State, cause: Cause) -> None:
        world = state.world
        keepsake = world.ruleset.keepsakes[self.keepsake]
        source, rules = world.source_named(keepsake.name), keepsake.as_rules()
        most = constants_now(state).max_hp
        state.keepsakes += (self.keepsake,)
        add_lasting(state, rules, source, None, "run")
        state.events.append(KeepsakeTaken(source, self.keepsake))
        if (added_hp := constants_now(state).max_hp - most) > 0:
            heal(state, added_hp, source)
        for name in keepsake.add_cards:
            add_card(state, world.templates[name], "playerDiscard", source)
        for rule in reversed(rules):
            if isinstance(rule, Trigger) and rule.on == "runStart":
                state.stack.append((rule.do, Cause(source)))

    def describe(self, played: bool) -> Text:
        return [text.Term("keepsake", self.name, self.keepsake)]

    def shown_keepsake(self) -> str:
        return self.keepsake
