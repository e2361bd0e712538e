"""What happened, in order. Each event names the card that caused it, and can put itself into words."""

from typing import Literal

from msgspec import Struct

from doorwalker.rules import text
from doorwalker.rules.language.standing import HOOK_LABELS
from doorwalker.rules.step import Hook
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text

Destination = Literal[
    "playerDiscard", "playerDrawTop", "worldDraw", "worldDrawTop", "playerDraw", "worldDrawBottom", "aside"
]
UNKNOWN_ID = -2  # of the card that stands for an unseen one in a preview


class Event(Struct, frozen=True, gc=False, tag_field="kind", tag=True, rename="camel"):
    """`source` is None when the rules themselves acted."""

    source: Card | None

    def tell(self) -> Text:
        """A clause in the present tense; empty if the event is not worth a line."""
        return []

    def veiled(self) -> Text | None:
        """How to tell this beforehand, if it comes about by chance. Only wording depends on it."""
        return None


class CardEvent(Event, frozen=True):
    """An event that happened to one card."""

    card: Card

    def named(self) -> text.Term | str:
        return self.card.name if self.card.id == UNKNOWN_ID else text.card(self.card.name)


class TurnStarted(Event, frozen=True):
    turn: int

    def tell(self) -> Text:
        return [f"turn {self.turn} begins"]


class TurnEnded(Event, frozen=True):
    def tell(self) -> Text:
        return ["you end the turn"]


class ActBegan(Event, frozen=True):
    act: int

    def tell(self) -> Text:
        return [f"Act {self.act + 1} begins"]


class RunEnded(Event, frozen=True):
    status: str
    reason: str

    def tell(self) -> Text:
        if self.reason == "overwhelmed":
            return ["no card of your own can be drawn: you are overwhelmed"]
        return ["you come through this world alive" if self.status == "won" else "you fall, and the run is lost"]


class CardPlayed(CardEvent, frozen=True):
    energy: int
    exhausted: bool = False

    def tell(self) -> Text:
        price: Text = [" for ", text.energy(self.energy)] if self.energy else []
        return ["you play ", self.named(), *price, *(["; it leaves the run"] if self.exhausted else [])]


class HazardDiscarded(CardEvent, frozen=True):
    energy: int
    hp: int

    def tell(self) -> Text:
        paid: list[Text] = [[term(n)] for term, n in ((text.energy, self.energy), (text.hp, self.hp)) if n]
        return ["you discard ", self.named(), " for ", *(text.joined(paid, " and ") or ["nothing"])]


class HookFired(Event, frozen=True):
    hook: Hook


class HookSkipped(CardEvent, frozen=True):
    hook: Hook

    def tell(self) -> Text:
        return [self.named(), " skips its ", text.Term(self.hook, HOOK_LABELS[self.hook])]


class MeterChanged(Event, frozen=True):
    meter: str
    change: int
    value: int

    def tell(self) -> Text:
        return [text.meter(self.meter), f" {'rises' if self.change > 0 else 'falls'} to {self.value}"]


class ProgressDealt(CardEvent, frozen=True):
    amount: int

    def tell(self) -> Text:
        return [text.progress(self.amount), " to ", self.named()]


class HazardCleared(CardEvent, frozen=True):
    cost: int

    def tell(self) -> Text:
        return [self.named(), " is cleared"]


class Damaged(Event, frozen=True):
    amount: int
    reason: str

    def tell(self) -> Text:
        if self.reason == "discard":
            return []
        return ["the world collapses: " * (self.reason == "collapse") + "you take ", text.damage(self.amount)]


class Healed(Event, frozen=True):
    amount: int

    def tell(self) -> Text:
        return ["you heal ", text.hp(self.amount)] if self.amount else ["you are already at full HP"]


class EnergyGained(Event, frozen=True):
    amount: int

    def tell(self) -> Text:
        return ["you gain ", text.energy(self.amount)] if self.amount else ["your Energy is already full"]


class CardDrawn(CardEvent, frozen=True):
    unseen: bool

    def tell(self) -> Text:
        if self.source and not self.unseen:  # it may have been made there, or fetched
            return [self.named(), " comes into your hand"]
        return ["the world deals " if self.card.template.is_hazard else "you draw ", self.named()]


class Reshuffled(Event, frozen=True):
    def tell(self) -> Text:
        return ["your discard pile is shuffled into a new deck"]


class CardAdded(CardEvent, frozen=True):
    dest: Destination

    def tell(self) -> Text:
        is_twin = self.source and self.source.name == self.card.name and self.source.id != self.card.id
        return [*(["a copy of "] if is_twin else []), self.named(), *DESTINATION_WORDING[self.dest]]


DESTINATION_WORDING: dict[Destination, Text] = {
    "playerDiscard": [" goes into your discard pile"],
    "playerDrawTop": [" goes on top of your deck"],
    "playerDraw": [" is shuffled into your deck"],
    "worldDrawBottom": [" goes to the bottom of the ", text.WORLD_DECK],
    "aside": [" is set aside"],
    "worldDraw": [" is shuffled into the ", text.WORLD_DECK],
    "worldDrawTop": [" goes on top of the ", text.WORLD_DECK],
}


class CardDiscarded(CardEvent, frozen=True):
    def tell(self) -> Text:
        return [self.named(), " is discarded"]


class CardDestroyed(CardEvent, frozen=True):
    by_chance: bool = False

    def tell(self) -> Text:
        return [self.named(), " leaves the run" if self.card.template.is_hazard else " is destroyed"]

    def veiled(self) -> Text | None:
        return (
            [f"a random {'hazard' if self.card.template.is_hazard else 'card of yours'} is destroyed"]
            if self.by_chance
            else None
        )


class KeywordApplied(CardEvent, frozen=True):
    keyword: str
    value: int
    by_chance: bool = False
    already_held: bool = False

    def tell(self) -> Text:
        if self.already_held:
            return [self.named(), " already has ", text.keyword(self.keyword)]
        return [self.named(), " gains ", text.keyword(self.keyword, self.value)]

    def veiled(self) -> Text | None:
        return (
            [
                "a random hazard gains " if self.card.template.is_hazard else "a random card gains ",
                text.keyword(self.keyword, self.value),
            ]
            if self.by_chance
            else None
        )


class KeywordFaded(CardEvent, frozen=True):
    keyword: str
    value: int

    def tell(self) -> Text:
        return [text.keyword(self.keyword), " on ", self.named(), f" fades to {self.value}" if self.value else " ends"]


class ChoiceOffered(Event, frozen=True):
    prompt: str
    by_chance: bool = False

    def tell(self) -> Text:
        return [f"you must choose ({self.prompt})"]

    def veiled(self) -> Text | None:
        return self.tell() if self.by_chance else None


class ChoiceMade(Event, frozen=True):
    option: int | None

    def tell(self) -> Text:
        return ["you decline"] if self.option is None else []
