"""The unit of resolution. Steps wait on the state's stack as plain data, so a run can be saved anywhere."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, ClassVar, Literal

from doorwalker.rules.fields import Data
from doorwalker.rules.text import Text

Hook = Literal["onDraw", "onEndOfTurn", "onPartialClear", "onCleared", "onDiscarded"]
# Where an effect stands: on a player card, in a hazard's hook, or in a standing rule or a milestone.
Place = Hook | Literal["effect", "trigger"]


class Step(Data, frozen=True, tag_field="kind", tag=True):
    """Something that happens. A subclass's name is its `kind` in files and saves."""

    counts: ClassVar[bool] = False  # towards the limit on effects in one action
    only_queues: ClassVar[bool] = False  # it changes nothing that a rule can read, so nothing needs settling after it

    def resolve(self, state: Any, cause: Any) -> None:
        """Takes a `State` and a `Cause`, which cannot be named here because a state holds steps."""
        raise NotImplementedError


class Option(Step, frozen=True):
    """A step that a player can be shown, and so be offered."""

    def describe(self, played: bool) -> Text:
        """A lower-case clause with no full stop. `played` is true on a player card."""
        raise NotImplementedError

    def shown_cards(self) -> tuple[str, ...]:
        """The cards whose faces stand for this option."""
        return ()

    def shown_keepsake(self) -> str | None:
        return None

    def card_in_hand(self) -> int | None:
        """The id of the card in hand that this option picks, if it picks one."""
        return None


class Effect(Option, frozen=True):
    """A step that authors write. Its docstring is its entry in the effect reference."""

    counts: ClassVar[bool] = True
    hurts: ClassVar[bool] = False  # it can cost the player HP

    def clauses(self, played: bool) -> list[Text]:
        """The clauses that each get a sentence on a card's face."""
        return [self.describe(played)]

    def children(self) -> tuple[Effect, ...]:
        """The effects within this one that resolve in its place."""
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
