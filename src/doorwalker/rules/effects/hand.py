"""Effects that draw, discard or destroy cards in hand."""

from functools import partial

from doorwalker.rules import rng, text
from doorwalker.rules.costs import amount_of
from doorwalker.rules.drawing import DRAW_HAZARD, draw_player_cards
from doorwalker.rules.events import CardDestroyed, CardDiscarded, Event
from doorwalker.rules.fields import Positive, Whole
from doorwalker.rules.language.amounts import Amount, phrase
from doorwalker.rules.piles import leave_hand
from doorwalker.rules.selecting import ask
from doorwalker.rules.state import Cause, Choice, Deferred, State, find
from doorwalker.rules.step import Effect, Option, Picks, Place, Step
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text, count
from doorwalker.rules.triggers import announce


def _discard(state: State, card: Card, source: Card | None) -> None:
    leave_hand(state, card)
    state.player_discard.append(card)
    state.events.append(CardDiscarded(source, card))


def _destroy(state: State, card: Card, source: Card | None, by_chance: bool = False) -> None:
    leave_hand(state, card)
    state.events.append(CardDestroyed(source, card, by_chance))


def _destructible(state: State) -> list[Card]:
    return [card for card in state.cards if card.template.can_exile]


def _picked(state: State, cause: Cause) -> list[Card]:
    return [card for card in state.cards if card.id in cause.picked]


def _costliest(amount: int) -> str:
    return "your costliest card" if amount == 1 else f"your {amount} costliest cards"


class Draw(Effect, frozen=True):
    """Draw `player` cards, then `world` hazards. May pass the hand size, up to the hand limit."""

    player: Amount = 0
    world: Amount = 0

    def resolve(self, state: State, cause: Cause) -> None:
        cards, hazards = amount_of(state, cause, self.player), amount_of(state, cause, self.world)
        state.stack += [(DRAW_HAZARD, cause)] * hazards
        if draw_player_cards(state, cards, cause.card):
            announce(state, "draw")

    def describe(self, played: bool) -> Text:
        drawn = [
            phrase(n, partial(count, noun=noun)) for n, noun in ((self.player, "card"), (self.world, "hazard")) if n
        ]
        return ["draw ", *(text.joined(drawn, " and ") or ["nothing"])]


class RedrawQueued(Event, frozen=True):
    amount: int

    def tell(self) -> Text:
        return [f"{_costliest(self.amount)} of the next hand will be discarded and replaced"]


class DiscardThenDraw(Effect, frozen=True):
    """On a player card: discard one other chosen card, then draw `player` cards.

    In a hook: the `player` costliest player cards are discarded (ties: lowest id) and as many drawn.
    Between ending a turn and the new hand, it waits for that hand.
    """

    player: Whole

    def resolve(self, state: State, cause: Cause) -> None:
        if cause.played:
            for card in _picked(state, cause):
                _discard(state, card, cause.card)
            if draw_player_cards(state, self.player, cause.card):
                announce(state, "draw")
        elif state.between_turns:
            state.waiting_redraws += (Deferred(self.player, cause.card),)
            state.events.append(RedrawQueued(cause.card, self.player))
        else:
            state.stack.append((RedrawCostliest(self.player), cause))

    def describe(self, played: bool) -> Text:
        if played:
            return [f"discard another card of yours, then draw {self.player}"]
        return [text.Term("redraw", "redraw"), f" {_costliest(self.player)}"]

    def picks(self) -> Picks:
        return Picks("discard", 1, 1)


class RedrawCostliest(Step, frozen=True):
    amount: int

    def resolve(self, state: State, cause: Cause) -> None:
        kept = state.cards[:]
        lost: list[Card] = []
        while kept and len(lost) < self.amount:
            most, tied = -1, []
            for card in kept:
                if (cost := card.template.cost.total) > most:
                    most, tied = cost, [card]
                elif cost == most:
                    tied.append(card)
            lost.append(rng.earliest(state.chance_rng, tied))
            kept.remove(lost[-1])
        for card in lost:
            _discard(state, card, cause.card)
        draw_player_cards(state, len(lost), cause.card)


class DestroyCardInHand(Effect, frozen=True):
    """From `min` to `max` chosen player cards leave the run.

    In a hook they are chosen one at a time, and it is skipped if there is nothing to pick.
    """

    min: Whole
    max: Positive

    def __post_init__(self) -> None:
        if self.min > self.max:
            raise ValueError("min is above max")

    def resolve(self, state: State, cause: Cause) -> None:
        if cause.played:
            for card in _picked(state, cause):
                _destroy(state, card, cause.card)
        elif cards := _destructible(state):
            rest = DestroyCardInHand(max(0, self.min - 1), self.max - 1) if self.max > 1 else None
            options = tuple(DestroyChosen(card, rest) for card in cards)
            ask(state, Choice("a card to destroy", options, not self.min, cause))

    def describe(self, played: bool) -> Text:
        span = "" if self.min == self.max else f"{self.min} to " if self.min else "up to "
        return [text.Term("destroy", "destroy"), f" {span}{count(self.max, 'card')} of your choice"]

    def picks(self) -> Picks:
        return Picks("destroy", self.min, self.max)


class DestroyChosen(Option, frozen=True):
    card: Card
    then: DestroyCardInHand | None

    def resolve(self, state: State, cause: Cause) -> None:
        if card := find(state.cards, self.card.id):
            _destroy(state, card, cause.card)
        if self.then:
            state.stack.append((self.then, cause))

    def describe(self, played: bool) -> Text:
        return ["destroy ", text.card(self.card.name)]

    def shown_cards(self) -> tuple[str, ...]:
        return (self.card.name,)

    def card_in_hand(self) -> int:
        return self.card.id


class DestroyQueued(Event, frozen=True):
    amount: int

    def tell(self) -> Text:
        return [f"{count(self.amount, 'random card')} of your next hand will be destroyed, less any Brace"]


class ForceDestroy(Effect, frozen=True):
    """`amount` random player cards of the next hand leave the run. Each Brace absorbs one."""

    amount: Whole

    def resolve(self, state: State, cause: Cause) -> None:
        state.waiting_destroys += (Deferred(self.amount, cause.card),)
        state.events.append(DestroyQueued(cause.card, self.amount))

    def describe(self, played: bool) -> Text:
        return [text.Term("destroy", "destroy"), f" {count(self.amount, 'random card')} of your next hand"]


class BraceSpent(Event, frozen=True):
    def tell(self) -> Text:
        return [text.brace(1), " saves a card"]


class DestroyAtRandom(Step, frozen=True):
    amount: int

    def resolve(self, state: State, cause: Cause) -> None:
        for _ in range(self.amount):
            cards = _destructible(state)
            if not cards:
                return
            if state.brace:
                state.brace -= 1
                state.events.append(BraceSpent(cause.card))
            else:
                state.chance_rng, at = rng.pick(state.chance_rng, cards)
                _destroy(state, cards[at], cause.card, by_chance=True)


class BraceGained(Event, frozen=True):
    amount: int

    def tell(self) -> Text:
        return ["you gain ", text.brace(self.amount)]


class Brace(Effect, frozen=True):
    """Gain `amount` Brace. Each saves one card from `ForceDestroy`, and lasts until used."""

    amount: Whole

    def resolve(self, state: State, cause: Cause) -> None:
        state.brace += self.amount
        state.events.append(BraceGained(cause.card, self.amount))

    def describe(self, played: bool) -> Text:
        return ["gain ", text.brace(self.amount)]


class DestroySelf(Effect, frozen=True):
    """The firing hazard leaves the run. No hook fires."""

    def resolve(self, state: State, cause: Cause) -> None:
        if cause.card in state.hazards and cause.card.template.can_exile:
            _destroy(state, cause.card, cause.card)

    def describe(self, played: bool) -> Text:
        return ["this leaves your hand"]

    def misplaced(self, place: Place) -> str | None:
        if place in ("effect", "trigger"):
            return 'DestroySelf works only on a hazard; a player card leaves the run with "exhaust": true'
        return None
