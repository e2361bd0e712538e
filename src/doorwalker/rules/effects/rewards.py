"""Effects that add to the player's deck for good."""

from __future__ import annotations

from typing import Literal

from doorwalker.rules import kinds, rng, text
from doorwalker.rules.events import DESTINATION_WORDING, CardEvent
from doorwalker.rules.fields import Copies, Name, PlayerCardName, PoolName
from doorwalker.rules.in_force import constants_now
from doorwalker.rules.piles import mint, put
from doorwalker.rules.reading import cards_in
from doorwalker.rules.selecting import ask
from doorwalker.rules.state import Cause, Choice, State
from doorwalker.rules.step import Effect, Option
from doorwalker.rules.text import Text
from doorwalker.rules.triggers import announce

Arrival = Literal["playerDiscard", "playerDrawTop"]


class CardGained(CardEvent, frozen=True):
    dest: Arrival = "playerDiscard"
    family: str | None = None

    def tell(self) -> Text:
        return ["you gain ", self.named(), ", which", *DESTINATION_WORDING[self.dest]]


def _gain(state: State, name: str, cause: Cause, dest: Arrival = "playerDiscard") -> None:
    card = mint(state, state.world.templates[name])
    put(state, card, dest, cause.card)
    state.gained += (name,)
    state.events.append(CardGained(cause.card, card, dest, card.template.family))
    announce(state, "gain", card)


class GainCard(Effect, frozen=True):
    """The player gains `template`, into the discard pile."""

    template: PlayerCardName

    def resolve(self, state: State, cause: Cause) -> None:
        if self.template not in state.world.ruleset.withheld:
            _gain(state, self.template, cause)

    def describe(self, played: bool) -> Text:
        return ["gain ", text.card(self.template)]


class OfferBoon(Effect, frozen=True):
    """Offers `offeredCount` distinct random cards of the pool `setId`, under the title `setName`.

    Up to `chooseCount` are gained, one at a time, into `dest`. With `mixed`, no two are of one family. `instead` is one
    more option, and the offer can be declined.
    """

    set_id: PoolName
    set_name: Name
    offered_count: Copies
    choose_count: Copies
    dest: Arrival = "playerDiscard"
    mixed: bool = False
    instead: kinds.AnyEffect | None = None

    def resolve(self, state: State, cause: Cause) -> None:
        ruleset, templates = state.world.ruleset, state.world.templates
        names = list(dict.fromkeys(ruleset.pools[self.set_id]))
        shown = max(1, self.offered_count + constants_now(state).extra_boons_offered)
        by_chance = shown < len(names) or self.mixed
        if by_chance:
            state.reward_rng = rng.shuffle_offer(state.reward_rng, names)
        if any(templates[name].unique for name in names):
            owned = {card.template.base for card in cards_in(state, "owned") if card.template.unique}
            names = [name for name in names if name not in owned]
        if self.mixed:
            names = _one_of_each_family(state, names)
        options: tuple[Option, ...] = _takings(
            [name for name in names[:shown] if name not in ruleset.withheld],
            self.set_name,
            self.choose_count,
            self.dest,
        )
        if options := (*options, self.instead) if self.instead else options:
            ask(state, Choice(self.set_name, options, True, cause), by_chance)

    def describe(self, played: bool) -> Text:
        offer: Text = [
            f"take {text.count(self.choose_count, 'card')} from ",
            text.Term("pool", self.set_name, self.set_id),
        ]
        return [*offer, ", or ", *self.instead.describe(played)] if self.instead else offer

    def children(self) -> tuple[Effect, ...]:
        return (self.instead,) if self.instead else ()


def _one_of_each_family(state: State, names: list[str]) -> list[str]:
    first: dict[object, str] = {}
    for name in names:
        first.setdefault(state.world.templates[name].family or (name,), name)
    return list(first.values())


class TakeBoon(Option, frozen=True):
    template: str
    title: str
    offered: tuple[str, ...]
    picks: int
    dest: Arrival = "playerDiscard"

    def resolve(self, state: State, cause: Cause) -> None:
        _gain(state, self.template, cause, self.dest)
        others = [name for name in self.offered if name != self.template]
        if others and self.picks > 1:
            ask(state, Choice(self.title, _takings(others, self.title, self.picks - 1, self.dest), True, cause))

    def describe(self, played: bool) -> Text:
        return [text.card(self.template)]

    def shown_cards(self) -> tuple[str, ...]:
        return (self.template,)


def _takings(names: list[str], title: str, picks: int, dest: Arrival) -> tuple[TakeBoon, ...]:
    offered = tuple(names)
    return tuple(TakeBoon(name, title, offered, picks, dest) for name in names)
