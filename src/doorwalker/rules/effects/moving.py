"""Effects that send cards to a pile, new or not, and upgrade them."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, field

from doorwalker.rules import rng, text
from doorwalker.rules.costs import amount_of
from doorwalker.rules.drawing import enter_hand, hand_is_full
from doorwalker.rules.events import DESTINATION_WORDING, CardAdded, CardDestroyed, CardEvent, Destination
from doorwalker.rules.fields import MAX_COPIES, CardName, Copies, PoolName, ValuedKeyword, split_keyword
from doorwalker.rules.keywords import with_mark
from doorwalker.rules.language.amounts import Amount, phrase
from doorwalker.rules.language.selectors import Cards, Selector, spelled_out
from doorwalker.rules.piles import exchange, mint, put, take
from doorwalker.rules.selecting import Selecting
from doorwalker.rules.state import Cause, State
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text

Target = Destination | Literal["hand", "nowhere"]
MOVE_WORDING: dict[Target, tuple[str | text.Term, Text]] = {
    "hand": ("put", [" into your hand"]),
    "playerDiscard": ("put", [" in your discard pile"]),
    "playerDraw": ("shuffle", [" into your deck"]),
    "playerDrawTop": ("put", [" on top of your deck"]),
    "worldDraw": ("shuffle", [" into the ", text.WORLD_DECK]),
    "worldDrawTop": ("put", [" on top of the ", text.WORLD_DECK]),
    "worldDrawBottom": ("put", [" at the bottom of the ", text.WORLD_DECK]),
    "aside": ("set", [" aside"]),
    "nowhere": (text.Term("destroy", "destroy"), []),
}


def describe_moving(cards: Text, to: Target) -> Text:
    verb, place = MOVE_WORDING[to]
    return [verb, " ", *cards, *place]


def _with(marks: Iterable[tuple[str, int]]) -> Text:
    keywords = text.joined(([text.keyword(*mark)] for mark in marks), " and ")
    return [", with ", *keywords] if keywords else []


def _copies_of(number: int | str) -> str:
    return f"{number} {'copy' if number == 1 else 'copies'} of".strip()


def fits(is_hazard: bool, to: Target) -> bool:
    return not to.startswith("player" if is_hazard else "world")


class CardMoved(CardEvent, frozen=True):
    dest: Destination

    def tell(self) -> Text:
        return [self.named(), *DESTINATION_WORDING[self.dest], *_with(self.card.marks)]


class Move(Selecting, frozen=True):
    """Sends `cards`, or `count` `new` ones by name or at random `from` a pool, `to` a place. Exactly one of the three.

    They bear the keywords in `with` when they next reach the hand, and with `keep` also those that they bore. A card
    that is shuffled in stays `within` so many of the top. If the hand is full, a card for it goes on top of its deck.
    A hazard that has just left can be brought back. `nowhere` is out of the run.
    """

    to: Target
    cards: Selector | None = None
    new: CardName | None = None
    pool: PoolName | None = field(default=None, name="from")
    count: Amount = 1
    marks: Annotated[tuple[ValuedKeyword, ...], Meta(max_length=20)] = field(default=(), name="with")
    keep: bool = False
    within: Copies | None = None

    def __post_init__(self) -> None:
        if sum(map(bool, (self.cards, self.new, self.pool))) != 1:
            raise ValueError('Move has exactly one of "cards", "new" and "from"')
        if self.cards and self.count != 1:
            raise ValueError('"count" is for new cards; a selector has a "count" of its own')
        if self.to == "nowhere" and not self.cards:
            raise ValueError('a new card cannot go "nowhere"')

    def selector(self) -> Selector:
        return self.cards or Cards()

    def prompt(self, state: State, cause: Cause) -> str:
        return text.plain(describe_moving(["a card"], self.to))

    def describe_pick(self, card: text.Term) -> Text:
        return describe_moving([card], self.to)

    def can_act_on(self, state: State, card: Card) -> bool:
        if card.id < 0 or card in state.habits:
            return False
        return card.template.can_exile if self.to == "nowhere" else fits(card.template.is_hazard, self.to)

    def resolve(self, state: State, cause: Cause) -> None:
        if self.cards:
            self.select_and_act(state, cause)
            return
        templates = state.world.templates
        names = (self.new,) if self.new else state.world.ruleset.pools[self.pool or ""]
        fitting = [name for name in names if fits(templates[name].is_hazard, self.to)]
        for _ in range(min(amount_of(state, cause, self.count), MAX_COPIES) if fitting else 0):
            at = 0
            if len(fitting) > 1:
                state.chance_rng, at = rng.below(state.chance_rng, len(fitting))
            self._send(state, mint(state, templates[fitting[at]], created=True), cause.card, CardAdded)

    def act_on(self, state: State, cause: Cause, cards: list[Card], by_chance: bool) -> None:
        if self.to == "hand":
            cards = [card for card in cards if card not in state.hand]
        taken = [take(state, card) for card in cards if not _has_moved_on(state, card, cause)]
        for card in reversed(taken) if self.to.endswith("Top") else taken:
            if self.to == "nowhere":
                state.events.append(CardDestroyed(cause.card, card, by_chance))
            else:
                self._send(state, card if self.keep or not card.marks else card.with_marks(()), cause.card, CardMoved)

    def _send(self, state: State, card: Card, source: Card | None, event: type[CardAdded | CardMoved]) -> None:
        for written in self.marks:
            card = card.with_marks(with_mark(state, card.marks, *split_keyword(written)))
        if self.to == "hand" and not hand_is_full(state):
            enter_hand(state, card, source, False)
            return
        own_deck: Destination = "worldDrawTop" if card.template.is_hazard else "playerDrawTop"
        dest = own_deck if self.to in ("hand", "nowhere") else self.to
        put(state, card, dest, source, self.within)
        state.events.append(event(source, card, dest))

    def describe(self, played: bool) -> Text:
        if self.cards:
            cards = spelled_out(self.cards).describe()
        else:
            one: Text = [text.card(self.new)] if self.new else ["a random ", text.pool(self.pool or ""), " card"]
            cards = one if self.count == 1 else phrase(self.count, _copies_of, [" ", *one])
        depth = [f", among its first {self.within}"] if self.within else []
        return [*describe_moving(cards, self.to), *depth, *_with(map(split_keyword, self.marks))]


def _has_moved_on(state: State, card: Card, cause: Cause) -> bool:
    """Whether `this` or `it` is an old copy of a card that an earlier effect has since marked or upgraded."""
    if card is not cause.card and card is not cause.it:
        return False
    if card in state.hazards:
        return False
    cards = [each for pile in (*state.piles, state.face_down.values()) for each in pile]
    everywhere = rng.contents(state.chance_rng, cards)
    return any(each != card and each.id == card.id for each in (*everywhere, *state.aside))


class CardUpgraded(CardEvent, frozen=True):
    """`card` is the card as it now is."""

    def tell(self) -> Text:
        return [text.card(self.card.template.base), " becomes ", self.named()]


class Upgrade(Selecting, frozen=True):
    """Each of `cards` that has an `upgrade` becomes its upgraded self, for good."""

    cards: Selector

    def selector(self) -> Selector:
        return self.cards

    def prompt(self, state: State, cause: Cause) -> str:
        return "upgrade a card"

    def can_act_on(self, state: State, card: Card) -> bool:
        return card.template.upgrade is not None and card not in state.habits

    def resolve(self, state: State, cause: Cause) -> None:
        self.select_and_act(state, cause)

    def act_on(self, state: State, cause: Cause, cards: list[Card], by_chance: bool) -> None:
        for card in cards:
            assert card.template.upgrade
            better = Card(card.id, card.template.upgrade, card.act, card.created, card.marks)
            exchange(state, card, better)
            state.events.append(CardUpgraded(cause.card, better))

    def describe_pick(self, card: text.Term) -> Text:
        return ["upgrade ", card]

    def shown_for(self, card: Card) -> str:
        return card.template.upgrade.name if card.template.upgrade else card.name

    def describe(self, played: bool) -> Text:
        return [text.Term("upgrade", "upgrade"), " ", *spelled_out(self.cards).describe()]
