"""Effects that order, offer or gate other effects."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from doorwalker.rules import kinds, text
from doorwalker.rules.events import ChoiceOffered, Event
from doorwalker.rules.fields import Amount, KeywordName
from doorwalker.rules.keywords import bearers
from doorwalker.rules.state import Cause, Choice, State
from doorwalker.rules.step import Effect
from doorwalker.rules.text import Text


def ask(state: State, choice: Choice, by_chance: bool = False) -> None:
    """Pause until the player answers."""
    state.choice = choice
    state.events.append(ChoiceOffered(choice.cause.card, choice.prompt, by_chance))


class Sequence(Effect, frozen=True):
    """Each of `steps`, in order. All steps share the card's one target."""

    unsettles = False
    steps: tuple[kinds.AnyEffect, ...]

    def resolve(self, state: State, cause: Cause) -> None:
        for step in reversed(self.steps):
            state.stack.append((step, cause))

    def describe(self, played: bool) -> Text:
        clauses = self.clauses(played)
        return text.joined(clauses, " and " if len(clauses) < 3 else ", then ") or ["do nothing"]

    def clauses(self, played: bool) -> list[Text]:
        return [clause for step in self.steps for clause in step.clauses(played)]

    def children(self) -> tuple[Effect, ...]:
        return self.steps

    def branches_taken(self) -> tuple[Effect, ...]:
        for at, step in enumerate(self.steps):
            if branches := step.branches_taken():
                return tuple(Sequence((*self.steps[:at], branch, *self.steps[at + 1 :])) for branch in branches)
        return ()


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


class Gate(Effect, frozen=True):
    unsettles = False
    min: Amount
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
            return ["its gate fires, at ", text.progress(self.count), " this turn"]
        return [f"its gate fires, at {text.count(self.count, 'card')} with ", text.keyword(self.keyword)]


class GateGuarded(Event, frozen=True):
    keyword: str

    def tell(self) -> Text:
        return [text.guard(1), " stops its ", text.keyword(self.keyword), " gate"]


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
