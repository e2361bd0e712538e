"""Effects that apply, strip and guard against keywords."""

from typing import Literal

from doorwalker.rules import rng, text
from doorwalker.rules.clearing import clear_due_hazards
from doorwalker.rules.events import CardEvent, Event
from doorwalker.rules.fields import Amount, KeywordName, Positive
from doorwalker.rules.keywords import set_applied, stamp
from doorwalker.rules.state import Cause, Deferred, State
from doorwalker.rules.step import Effect, Place
from doorwalker.rules.text import Text

Target = Literal["hand", "self", "nextWorldCard", "firstWorldCardInHand", "randomWorldCardInHand"]

TARGET_WORDING: dict[Target, str | text.Term] = {
    "hand": "every card in hand",
    "self": "this",
    "nextWorldCard": "the next hazard",
    "firstWorldCardInHand": text.FIRST_HAZARD,
    "randomWorldCardInHand": "a random hazard",
}


class KeywordQueued(Event, frozen=True):
    keyword: str
    value: int

    def tell(self) -> Text:
        return ["the next hazard dealt will gain ", text.keyword(self.keyword, self.value)]


class ApplyKeyword(Effect, frozen=True):
    """Applies `keyword` at `value` to `target`; a card keeps its higher applied value.

    `hand` is every card in hand, `self` the firing hazard, `nextWorldCard` the next hazard drawn,
    and `firstWorldCardInHand` the hazard with the lowest id.
    """

    unsettles = False  # it settles for itself, in the rare world where a keyword can lower a cost
    keyword: KeywordName
    target: Target
    value: Positive = 1

    def resolve(self, state: State, cause: Cause) -> None:
        hazards, by_chance = state.hazards, False
        if self.target == "nextWorldCard":
            state.waiting_keywords += (Deferred(self.value, cause.card, self.keyword),)
            state.events.append(KeywordQueued(cause.card, self.keyword, self.value))
            return
        if self.target == "self":
            cards = [cause.card] if cause.card in hazards else []
        elif self.target == "hand":
            cards = state.hand
        elif len(hazards) < 2:
            cards = hazards
        elif self.target == "firstWorldCardInHand":
            cards = [min(hazards, key=lambda card: card.id)]
        else:
            state.chance_rng, at = rng.below(state.chance_rng, len(hazards))
            cards, by_chance = [hazards[at]], True
        for card in cards:
            stamp(state, card, self.keyword, self.value, cause.card, by_chance)
        if state.world.has_discounts:
            clear_due_hazards(state, cause.card)

    def describe(self, played: bool) -> Text:
        return [TARGET_WORDING[self.target], " gains ", text.keyword(self.keyword, self.value)]

    def misplaced(self, place: Place) -> str | None:
        if self.target == "self" and place in ("effect", "trigger"):
            return 'the target "self" works only on a hazard; a played card has already left the hand'
        return None


class KeywordRemoved(CardEvent, frozen=True):
    keyword: str

    def tell(self) -> Text:
        return [self.named(), " loses ", text.keyword(self.keyword)]


class RemoveKeyword(Effect, frozen=True):
    """Strips applied `keyword` from up to `amount` cards in hand (all, without `amount`).

    The played card's target goes first, then the lowest ids. Authored keywords stay.
    """

    keyword: KeywordName
    target: Literal["hand"] = "hand"
    amount: Amount | None = None

    def resolve(self, state: State, cause: Cause) -> None:
        if not state.applied:
            return
        marked = [card for card in state.hand if self.keyword in state.applied.get(card.id, ())]
        marked.sort(key=lambda card: (card.id != cause.target, card.id))
        for card in marked[: self.amount]:
            set_applied(state, card, self.keyword, 0)
            state.events.append(KeywordRemoved(cause.card, card, self.keyword))

    def describe(self, played: bool) -> Text:
        cards = "every card" if self.amount is None else text.count(self.amount, "card")
        return [text.Term("strip", "strip"), " ", text.keyword(self.keyword), f" from {cards}"]


class GuardGained(Event, frozen=True):
    amount: int

    def tell(self) -> Text:
        return ["you gain ", text.guard(self.amount)]


class GainKeywordGuard(Effect, frozen=True):
    """Gain `amount` guards. Each stops one `KeywordGate` that would run, and lasts until used."""

    amount: Amount

    def resolve(self, state: State, cause: Cause) -> None:
        state.keyword_guard += self.amount
        state.events.append(GuardGained(cause.card, self.amount))

    def describe(self, played: bool) -> Text:
        return ["gain ", text.guard(self.amount)]
