"""Effects that apply, strip and guard against keywords."""

from functools import partial
from typing import Literal, cast

from doorwalker.rules import rng, text
from doorwalker.rules.costs import amount_of
from doorwalker.rules.events import CardEvent, Event, KeywordApplied
from doorwalker.rules.fields import MAX_AMOUNT, KeywordName, Positive, Whole
from doorwalker.rules.keywords import set_applied, stamp, with_mark
from doorwalker.rules.language.amounts import Scaled, phrase
from doorwalker.rules.language.selectors import Cards, Selector, ShortSelector, spelled_out
from doorwalker.rules.piles import exchange
from doorwalker.rules.selecting import Selecting
from doorwalker.rules.state import Cause, Deferred, State
from doorwalker.rules.step import Effect, Place
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text

NamedTarget = Literal["hand", "self", "nextWorldCard", "firstWorldCardInHand", "randomWorldCardInHand"]
AS_SELECTORS: dict[object, Selector] = {
    "hand": Cards(),
    "self": "this",
    "nextWorldCard": Cards(),
    "firstWorldCardInHand": "hazards",
    "randomWorldCardInHand": "random",
}
TARGET_WORDING: dict[object, str | text.Term] = {
    "hand": "every card in hand",
    "nextWorldCard": "the next hazard",
    "firstWorldCardInHand": text.FIRST_HAZARD,
}


class KeywordQueued(Event, frozen=True):
    keyword: str
    value: int

    def tell(self) -> Text:
        return ["the next hazard dealt will gain ", text.keyword(self.keyword, self.value)]


class ApplyKeyword(Selecting, frozen=True):
    """Applies `keyword` at `value` to `target`. A card keeps its higher applied value, unless the keyword adds up.

    `target` is a selector, or: `hand`, every card in hand; `self`, the firing hazard; `nextWorldCard`, the next hazard
    drawn; `firstWorldCardInHand`, the hazard with the lowest id; or `randomWorldCardInHand`. A card in a pile bears the
    keyword from when it next reaches the hand.

    With `ifNew`, `nextWorldCard` waits for a hazard that lacks the keyword.
    """

    keyword: KeywordName
    target: NamedTarget | ShortSelector | Cards
    value: Positive | Scaled = 1
    if_new: bool = False

    def selector(self) -> Selector:
        return AS_SELECTORS.get(self.target) or cast(Selector, self.target)

    def prompt(self, state: State, cause: Cause) -> str:
        return f"a card to gain {self.keyword}"

    def can_act_on(self, state: State, card: Card) -> bool:
        return card in state.hazards or card in state.cards or spelled_out(self.selector()).pile != "hand"

    def resolve(self, state: State, cause: Cause) -> None:
        if self.target == "nextWorldCard":
            if value := self._value(state, cause):
                state.waiting_keywords += (Deferred(value, cause.card, self.keyword, self.if_new),)
                state.events.append(KeywordQueued(cause.card, self.keyword, value))
        elif self.target == "firstWorldCardInHand":
            self.act_on(state, cause, [rng.earliest(state.chance_rng, state.hazards)] if state.hazards else [], False)
        elif self.target == "self":
            self.act_on(state, cause, [cause.card] if cause.card in state.hazards else [], False)
        else:
            self.select_and_act(state, cause)

    def _value(self, state: State, cause: Cause) -> int:
        return self.value if type(self.value) is int else min(amount_of(state, cause, self.value), MAX_AMOUNT)

    def act_on(self, state: State, cause: Cause, cards: list[Card], by_chance: bool) -> None:
        value = self._value(state, cause)
        for card in cards if value else ():
            if card in state.hazards or card in state.cards:
                stamp(state, card, self.keyword, value, cause.card, by_chance)
            else:
                exchange(state, card, card.with_marks(with_mark(state, card.marks, self.keyword, value)))
                state.events.append(KeywordApplied(cause.card, card, self.keyword, value, by_chance))

    def describe(self, played: bool) -> Text:
        cards, keyword = spelled_out(self.selector()), phrase(self.value, partial(text.keyword, self.keyword))
        if isinstance(self.value, Scaled):
            keyword = phrase(self.value, lambda value: text.keyword(self.keyword, str(value)))
        elif self.value == 1 and self.target not in AS_SELECTORS:
            keyword = [text.keyword(self.keyword, "1")]
        if cards.pick == "target" and played:
            return ["give ", *keyword]
        who = [TARGET_WORDING[self.target]] if self.target in TARGET_WORDING else cards.describe()
        if self.if_new and self.target == "nextWorldCard":
            return ["give ", *keyword, " to the next hazard dealt without it"]
        return [*who, " gain " if cards.count > 1 else " gains ", *keyword]

    def misplaced(self, place: Place) -> str | None:
        if self.target == "self" and place in ("effect", "trigger"):
            return 'the target "self" works only on a hazard; a played card has already left the hand'
        return None


class KeywordRemoved(CardEvent, frozen=True):
    keyword: str

    def tell(self) -> Text:
        return [self.named(), " loses ", text.keyword(self.keyword)]


class RemoveKeyword(Selecting, frozen=True):
    """Strips applied `keyword` from up to `amount` cards in hand (all, without `amount`).

    The played card's target goes first, then the lowest ids. Authored keywords stay. `target` may be a selector
    instead of `hand`, and then it alone says how many.
    """

    keyword: KeywordName
    target: Literal["hand"] | ShortSelector | Cards = "hand"
    amount: Whole | None = None

    def __post_init__(self) -> None:
        if self.target != "hand" and (self.amount is not None or spelled_out(self.target).pile != "hand"):
            raise ValueError('a selector as "target" picks cards in hand, and has a "count" in place of "amount"')

    def selector(self) -> Selector:
        return Cards() if self.target == "hand" else self.target

    def prompt(self, state: State, cause: Cause) -> str:
        return f"a card to lose {self.keyword}"

    def can_act_on(self, state: State, card: Card) -> bool:
        return self.keyword in state.applied.get(card.id, ()) and card in state.hand

    def resolve(self, state: State, cause: Cause) -> None:
        if not state.applied:
            return
        if self.target != "hand":
            self.select_and_act(state, cause)
            return
        marked = [card for card in state.hand if self.keyword in state.applied.get(card.id, ())]
        is_partial = self.amount is not None and self.amount < len(marked)
        marked.sort(key=lambda card: (card.id != cause.target, card.seniority if is_partial else card.id))
        self.act_on(state, cause, marked[: self.amount], False)

    def act_on(self, state: State, cause: Cause, cards: list[Card], by_chance: bool) -> None:
        for card in cards:
            set_applied(state, card, self.keyword, 0)
            state.events.append(KeywordRemoved(cause.card, card, self.keyword))

    def describe(self, played: bool) -> Text:
        cards = "every card" if self.amount is None else text.count(self.amount, "card")
        whom: Text = [f" from {cards}"] if self.target == "hand" else [" from ", *spelled_out(self.target).describe()]
        return [text.Term("strip", "strip"), " ", text.keyword(self.keyword), *whom]


class GuardGained(Event, frozen=True):
    amount: int

    def tell(self) -> Text:
        return ["you gain ", text.guard(self.amount)]


class GainKeywordGuard(Effect, frozen=True):
    """Gain `amount` guards. Each stops one `KeywordGate` that would run, and lasts until used."""

    amount: Whole

    def resolve(self, state: State, cause: Cause) -> None:
        state.keyword_guard += self.amount
        state.events.append(GuardGained(cause.card, self.amount))

    def describe(self, played: bool) -> Text:
        return ["gain ", text.guard(self.amount)]
