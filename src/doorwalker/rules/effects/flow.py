"""Effects that order, offer or gate other effects."""

from __future__ import annotations

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from doorwalker.rules import kinds, rng, text
from doorwalker.rules.costs import FullReading
from doorwalker.rules.events import Event
from doorwalker.rules.faults import ContentFault
from doorwalker.rules.fields import EffectName, KeywordName, Whole
from doorwalker.rules.keywords import bearers
from doorwalker.rules.language.amounts import Condition
from doorwalker.rules.selecting import ask
from doorwalker.rules.state import Cause, Choice, State
from doorwalker.rules.step import Effect
from doorwalker.rules.text import Text


class Modal(Effect, frozen=True):
    """The player picks one of `branches`. A player card's first `Modal` is picked as it is played; others pause."""

    branches: Annotated[tuple[kinds.AnyEffect, ...], Meta(min_length=1, max_length=9)]

    def resolve(self, state: State, cause: Cause) -> None:
        ask(state, Choice("one of these", self.branches, False, cause))

    def describe(self, played: bool) -> Text:
        return ["choose: ", *text.joined((branch.describe(played) for branch in self.branches), "; or ")]

    def children(self) -> tuple[Effect, ...]:
        return self.branches

    def branches_taken(self) -> tuple[Effect, ...]:
        return self.branches


class If(Effect, frozen=True):
    """Runs `then` if the condition in `when` holds, and otherwise any `else`. Guards do not stop it."""

    when: Condition
    then: kinds.AnyEffect
    otherwise: kinds.AnyEffect | None = field(default=None, name="else")
    only_queues: ClassVar[bool] = True

    def resolve(self, state: State, cause: Cause) -> None:
        if effect := self.then if FullReading(state, cause).holds(self.when) else self.otherwise:
            state.stack.append((effect, cause))

    def clauses(self, played: bool) -> list[Text]:
        clauses: list[Text] = [["if ", *self.when.describe(), ", ", *self.then.describe(played)]]
        return [*clauses, ["otherwise ", *self.otherwise.describe(played)]] if self.otherwise else clauses

    def describe(self, played: bool) -> Text:
        return text.joined(self.clauses(played), "; ")

    def children(self) -> tuple[Effect, ...]:
        return (self.then, self.otherwise) if self.otherwise else (self.then,)


class AtRandom(Effect, frozen=True):
    """One of `branches`, at random."""

    branches: Annotated[tuple[kinds.AnyEffect, ...], Meta(min_length=1, max_length=9)]

    def resolve(self, state: State, cause: Cause) -> None:
        state.chance_rng, at = rng.below(state.chance_rng, len(self.branches))
        state.stack.append((self.branches[at], cause))

    def describe(self, played: bool) -> Text:
        return ["at random: ", *text.joined((branch.describe(played) for branch in self.branches), "; or ")]

    def children(self) -> tuple[Effect, ...]:
        return self.branches


class AfterDeal(Effect, frozen=True):
    """Between turns, `then` waits until the new hand has been drawn. During a turn it runs at once."""

    then: kinds.AnyEffect

    def resolve(self, state: State, cause: Cause) -> None:
        if state.between_turns:
            state.stack.insert(0, (self.then, cause))
        else:
            state.stack.append((self.then, cause))

    def describe(self, played: bool) -> Text:
        return self.then.describe(played)

    def clauses(self, played: bool) -> list[Text]:
        return self.then.clauses(played)

    def children(self) -> tuple[Effect, ...]:
        return (self.then,)


class Use(Effect, frozen=True):
    """Stands for the effect that the file declares under this `name` in its `effects`."""

    name: EffectName

    def resolve(self, state: State, cause: Cause) -> None:
        raise ContentFault(f"The effect {self.name} is used outside the file that declares it.")

    def describe(self, played: bool) -> Text:
        return [f"the text of {self.name}"]


class Gate(Effect, frozen=True):
    only_queues: ClassVar[bool] = True
    min: Whole
    then: kinds.AnyEffect

    def children(self) -> tuple[Effect, ...]:
        return (self.then,)

    def branches_taken(self) -> tuple[Effect, ...]:
        return tuple(replace(self, then=branch) for branch in self.then.branches_taken())


class GateFired(Event, frozen=True):
    """`keyword` is None for a gate on Progress."""

    keyword: str | None
    count: int

    def tell(self) -> Text:
        if self.keyword is None:
            return ["you have dealt ", text.progress(self.count), " this turn"]
        return [f"{text.count(self.count, 'card')} {'has' if self.count == 1 else 'have'} ", text.keyword(self.keyword)]


class GateGuarded(Event, frozen=True):
    keyword: str

    def tell(self) -> Text:
        return [text.guard(1), " stops it from reacting to ", text.keyword(self.keyword)]


class KeywordGate(Gate, frozen=True):
    """Runs `then` if at least `min` cards in hand bear `keyword`. If the player has a guard, it is spent instead."""

    keyword: KeywordName
    zone: Literal["hand"] = "hand"

    def resolve(self, state: State, cause: Cause) -> None:
        count = len(bearers(state, self.keyword))
        if count < self.min:
            return
        if state.keyword_guard:
            state.keyword_guard -= 1
            state.events.append(GateGuarded(cause.card, self.keyword))
        else:
            state.events.append(GateFired(cause.card, self.keyword, count))
            state.stack.append((self.then, cause))

    def describe(self, played: bool) -> Text:
        enough = text.Term("gate", "any card has" if self.min == 1 else f"{self.min}+ cards have")
        return ["if ", enough, " ", text.keyword(self.keyword), ", ", *self.then.describe(played)]


class ProgressGate(Gate, frozen=True):
    """Runs `then` if at least `min` Progress was dealt this turn, excess included. Guards do not stop it."""

    def resolve(self, state: State, cause: Cause) -> None:
        if state.progress_dealt_this_turn >= self.min:
            state.events.append(GateFired(cause.card, None, state.progress_dealt_this_turn))
            state.stack.append((self.then, cause))

    def describe(self, played: bool) -> Text:
        return ["if you dealt ", text.progress(f"{self.min}+"), " this turn, ", *self.then.describe(played)]
