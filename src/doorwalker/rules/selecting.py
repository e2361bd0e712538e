"""The base of effects that act on selected cards, which may have to be chosen or picked at random first."""

from __future__ import annotations

from doorwalker.rules import kinds, rng, text
from doorwalker.rules.costs import FullReading
from doorwalker.rules.events import ChoiceOffered
from doorwalker.rules.language.selectors import Cards, Selector, spelled_out
from doorwalker.rules.state import Cause, Choice, State
from doorwalker.rules.step import Effect, Option, Step
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text


def ask(state: State, choice: Choice, by_chance: bool = False) -> None:
    """Pause until the player answers."""
    state.choice = choice
    state.events.append(ChoiceOffered(choice.cause.card, choice.prompt, by_chance))


class Selecting(Effect, frozen=True):
    """A subclass says which cards it means, which of them it can act on, and what it does to them."""

    def selector(self) -> Selector:
        raise NotImplementedError

    def nested(self) -> tuple[object, ...]:
        selector = self.selector()
        return (*super().nested(), spelled_out(selector)) if isinstance(selector, str) else super().nested()

    def describe_pick(self, card: text.Term) -> Text:
        return ["choose ", card]

    def shown_for(self, card: Card) -> str:
        """The face that stands for picking this card."""
        return card.name

    def can_act_on(self, state: State, card: Card) -> bool:
        return True

    def act_on(self, state: State, cause: Cause, cards: list[Card], by_chance: bool) -> None:
        raise NotImplementedError

    def prompt(self, state: State, cause: Cause) -> str:
        raise NotImplementedError

    def select_and_act(self, state: State, cause: Cause, picked: tuple[int, ...] = ()) -> None:
        """`picked` holds the ids of the cards that were already chosen."""
        selector = self.selector()
        wanted = spelled_out(selector)
        cards = [card for card in FullReading(state, cause).select(selector) if self.can_act_on(state, card)]
        if wanted.pick == "chosen":
            self._ask_for_one(state, cause, wanted, [c for c in cards if not picked or c.id not in picked], picked)
        elif wanted.pick == "random" and len(cards) > wanted.count:
            drawn = []
            for _ in range(wanted.count):
                state.chance_rng, at = rng.pick(state.chance_rng, cards)
                drawn.append(cards.pop(at))
            self.act_on(state, cause, drawn, True)
        elif cards:
            self.act_on(state, cause, cards, False)

    def _ask_for_one(
        self, state: State, cause: Cause, wanted: Cards, cards: list[Card], picked: tuple[int, ...]
    ) -> None:
        if len(picked) >= wanted.count or not cards:
            return
        if wanted.pile != "hand":  # one of each kind, from each pile that the player can tell apart
            kinds_of = {(card.name, card.marks, _pile_name(state, card)): card for card in reversed(cards)}
            in_order = [card for card in cards if card in kinds_of.values()]
            cards = in_order if wanted.pile == "board" else [kinds_of[key] for key in sorted(kinds_of)]
        options = tuple(PickCard(card, _pile_name(state, card), self, picked) for card in cards)
        if len(options) == 1 and not wanted.optional:
            state.stack.append((options[0], cause))
        else:
            ask(state, Choice(self.prompt(state, cause), options, wanted.optional, cause))


def _pile_name(state: State, card: Card) -> str:
    return "hand" if card in state.hand else ""


class PickCard(Option, frozen=True):
    card: Card
    pile: str
    effect: kinds.AnyEffect
    picked: tuple[int, ...]

    def resolve(self, state: State, cause: Cause) -> None:
        assert isinstance(self.effect, Selecting)
        if len(self.picked) + 1 < spelled_out(self.effect.selector()).count:
            state.stack.append((PickMore(self.effect, (*self.picked, self.card.id)), cause))
        self.effect.act_on(state, cause, [self.card], False)

    def describe(self, played: bool) -> Text:
        assert isinstance(self.effect, Selecting)
        is_ambiguous = self.pile and spelled_out(self.effect.selector()).pile != "hand"
        return [*self.effect.describe_pick(text.card(self.card.name)), *([" (in hand)"] if is_ambiguous else [])]

    def shown_cards(self) -> tuple[str, ...]:
        assert isinstance(self.effect, Selecting)
        return (self.effect.shown_for(self.card),)

    def card_in_hand(self) -> int | None:
        return self.card.id if self.pile else None


class PickMore(Step, frozen=True):
    effect: kinds.AnyEffect
    picked: tuple[int, ...]

    def resolve(self, state: State, cause: Cause) -> None:
        assert isinstance(self.effect, Selecting)
        self.effect.select_and_act(state, cause, self.picked)
