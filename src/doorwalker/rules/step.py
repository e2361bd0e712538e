"""The unit of resolution. Steps wait on the state's stack as plain data, so a run can be saved anywhere."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, Literal

from doorwalker.rules.fields import Data
from doorwalker.rules.text import Text

if TYPE_CHECKING:
    from doorwalker.rules.state import Cause, State

Hook = Literal["onDraw", "onEndOfTurn", "onPartialClear", "onCleared", "onDiscarded"]
# Where an effect stands: on a player card, in a hazard's hook, or in a modifier's trigger.
Place = Hook | Literal["effect", "trigger"]


class Step(Data, frozen=True, tag_field="kind", tag=True):
    """Something that happens. A subclass's name is its `kind` in files and saves."""

    counts: ClassVar[bool] = False  # towards the limit on effects in one action
    unsettles: ClassVar[bool] = True  # false only if the step can change no cost and no Progress

    def resolve(self, state: State, cause: Cause) -> None:
        raise NotImplementedError


class Option(Step, frozen=True):
    """A step that a player can be shown, and so be offered."""

    def describe(self, played: bool) -> Text:
        """A lower-case clause with no full stop. `played` is true on a player card."""
        raise NotImplementedError

    def shown_card(self) -> str | None:
        """The card whose face stands for this option, if one does."""
        return None


class Effect(Option, frozen=True):
    """A step that authors write. Its docstring is its entry in the effect reference."""

    counts: ClassVar[bool] = True
    needs_target: ClassVar[bool] = False
    gives_progress: ClassVar[bool] = False

    def clauses(self, played: bool) -> list[Text]:
        """The clauses that each get a sentence on a card's face."""
        return [self.describe(played)]

    def children(self) -> tuple[Effect, ...]:
        return ()

    def branches_taken(self) -> tuple[Effect, ...]:
        """This effect with its first `Modal` replaced by each branch in turn; empty if it has none."""
        return ()

    def picks(self) -> Picks | None:
        """The other player cards that a card with this effect must name when it is played."""
        return None

    def misplaced(self, place: Place) -> str | None:
        """Why this effect cannot work there, if it cannot."""
        return None

    def walk(self) -> Iterator[Effect]:
        yield self
        for child in self.children():
            yield from child.walk()


class Picks(Data, frozen=True):
    verb: Literal["discard", "destroy"]
    least: int
    most: int
