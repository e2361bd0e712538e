"""Doing nothing, and doing one thing after another: the two effects that cards and worlds are put together with."""

from __future__ import annotations

from itertools import groupby
from typing import Any, ClassVar

from doorwalker.rules import kinds, text
from doorwalker.rules.step import Effect
from doorwalker.rules.text import Text


class Nothing(Effect, frozen=True, tag="None"):
    """Nothing happens."""

    def resolve(self, state: Any, cause: Any) -> None:
        pass

    def describe(self, played: bool) -> Text:
        return ["do nothing"]


NOTHING = Nothing()


class Sequence(Effect, frozen=True):
    """Each of `steps`, in order. All steps share the card's one target."""

    steps: tuple[kinds.AnyEffect, ...]
    only_queues: ClassVar[bool] = True

    def resolve(self, state: Any, cause: Any) -> None:
        for step in reversed(self.steps):
            state.stack.append((step, cause))

    def describe(self, played: bool) -> Text:
        clauses = self.clauses(played)
        if len(clauses) > 1 and all(len(clause) == 2 and clause[0] == "gain " for clause in clauses):
            *gains, last = [clause[1:] for clause in clauses]
            return ["gain ", *text.joined(gains, ", "), " and ", *last]
        return text.joined(clauses, " and " if len(clauses) < 3 else ", then ") or ["do nothing"]

    def clauses(self, played: bool) -> list[Text]:
        clauses = (clause for step in self.steps for clause in step.clauses(played))
        return [[*clause, *_times(len([*same]))] for clause, same in groupby(clauses)]

    def children(self) -> tuple[Effect, ...]:
        return self.steps

    def branches_taken(self) -> tuple[Effect, ...]:
        for at, step in enumerate(self.steps):
            if branches := step.branches_taken():
                return tuple(Sequence((*self.steps[:at], branch, *self.steps[at + 1 :])) for branch in branches)
        return ()


def _times(repeats: int) -> Text:
    return [] if repeats == 1 else [", twice" if repeats == 2 else f", {repeats} times"]


def followed_by(first: Effect | None, then: Effect) -> Effect:
    return then if first is None or first == NOTHING else Sequence((first, then))
