"""Reading selectors, amounts and conditions off a state."""

from collections.abc import Callable
from itertools import islice
from operator import attrgetter

from doorwalker.rules import rng
from doorwalker.rules.board import cards_on_board, hazards_on_board
from doorwalker.rules.keywords import bearers, value_on
from doorwalker.rules.language.amounts import Condition, Count, Scaled, Tally
from doorwalker.rules.language.selectors import Cards, Pile, Selector, spelled_out
from doorwalker.rules.modifiers import fits_print
from doorwalker.rules.state import Cause, State, find
from doorwalker.rules.taxes import tax_of_marks, taxed_cost
from doorwalker.rules.template import Card, Cost

MAX_VALUE = 9999
TALLIES: dict[Tally, Callable[[State, Cause], int]] = {
    "hp": lambda state, _: state.hp,
    "energy": lambda state, _: state.energy,
    "turn": lambda state, _: state.turn,
    "act": lambda state, _: min(state.act + 1, len(state.world.acts)),
    "plays": lambda state, _: state.plays_this_turn,
    "clears": lambda state, _: state.clears_this_turn,
    "discards": lambda state, _: state.discards_this_turn,
    "abilities": lambda state, _: len(state.abilities_this_turn),
    "progress": lambda state, _: state.progress_dealt_this_turn,
    "spent": lambda _, cause: cause.spent,
    "excess": lambda _, cause: cause.excess,
}


def cards_in(state: State, pile: Pile, in_order: bool = False) -> list[Card]:
    """Earliest first. A deck is top first if it is wanted `in_order`, and otherwise gives nothing of its order away."""
    match pile:
        case "hand":
            return state.hand
        case "playerDiscard":
            return state.player_discard
        case "played":
            return state.played
        case "aside":
            return list(state.aside)
        case "board":
            return hazards_on_board(state) + cards_on_board(state)
        case "playerDraw" | "worldDraw":
            cards = state.player_draw if pile == "playerDraw" else state.world_draw
        case "owned":
            cards = [*state.cards, *state.player_draw, *state.player_discard, *state.played, *state.habits]
    if in_order:
        return cards[::-1]
    key = "likeness" if pile == "worldDraw" and state.face_down else "seniority"  # an id would tell what is missing
    return sorted(rng.contents(state.chance_rng, cards), key=attrgetter(key))


class Reading:
    """A state as one effect or rule sees it. Costs are without patches, as a patch itself must read them."""

    __slots__ = ("cause", "state")

    def __init__(self, state: State, cause: Cause) -> None:
        self.state, self.cause = state, cause

    def cost(self, card: Card) -> Cost:
        return taxed_cost(self.state, card)

    def value(self, card: Card, keyword: str) -> int:
        return value_on(self.state, card, keyword) + (dict(card.marks).get(keyword, 0) if card.marks else 0)

    def passes(self, cards: Cards, card: Card) -> bool:
        """Whether the card passes the selector's filters."""
        return fits_print(cards, card.template, self.state.world.pools) and not (
            (cards.keyword and not self.value(card, cards.keyword))
            or (cards.without and self.value(card, cards.without))
            or (cards.act and card.act + 1 != cards.act)
            or (cards.created is not None and card.created != cards.created)
            or (cards.face_down is not None and (card.id in self.state.face_down) != cards.face_down)
            or (cards.other and self._is_subject(card))
        )

    def _is_subject(self, card: Card) -> bool:
        subject = self.cause.it or self.cause.card
        return card.id == self.cause.target or (subject is not None and card.id == subject.id)

    def select(self, selector: Selector) -> list[Card]:
        """For `chosen` and `random`, all the cards that could be picked."""
        cards, state = spelled_out(selector), self.state
        if isinstance(selector, str) and cards.pick in ("all", "random", "chosen"):
            return state.hazards[:]
        found: list[Card | None] | list[Card]
        match cards.pick:
            case "this":
                found = [self.cause.card]
            case "it":
                found = [self.cause.it]
            case "target":
                found = [find(state.hazards, self.cause.target)]
            case _ if cards.pile == "hand" and cards.side:
                found = state.hazards if cards.side == "hazard" else state.cards
            case _:
                found = cards_in(state, cards.pile, cards.depends_on_order)
        if cards.pick == "all":
            return [card for card in found if card and self.passes(cards, card)]
        passing = (card for card in found if card and self.passes(cards, card))
        if cards.depends_on_order or cards.pick in ("first", "top"):
            return list(islice(passing, cards.count))
        if cards.pick == "latest":
            return list(passing)[-cards.count :]
        if cards.pick in ("cheapest", "dearest"):
            sign = 1 if cards.pick == "cheapest" else -1
            return sorted(passing, key=lambda card: sign * self.cost(card).total)[: cards.count]
        return list(passing)

    def count(self, count: Count) -> int:
        if isinstance(count, str):
            return TALLIES[count](self.state, self.cause)
        if count.meter:
            return self.state.meters[count.meter]
        if count.cards:
            return len(self.select(count.cards))
        if count.cost_of:
            return sum(map(self._last_cost, self.select(count.cost_of)))
        assert count.keyword
        if count.on == "this" and self.cause.card:
            return self.value(self.cause.card, count.keyword)
        if count.on:
            return sum(self.value(card, count.keyword) for card in self.select(count.on))
        return sum(bearers(self.state, count.keyword).values())

    def _last_cost(self, card: Card) -> int:
        """A hazard that has just left costs what it did as it went, and one in a deck pays for its marks."""
        cause = self.cause
        if cause.cost is not None and card is cause.it:
            return cause.cost
        return self.cost(card).plus(tax_of_marks(self.state, card)).total

    def signed(self, amount: int | Scaled) -> int:
        if isinstance(amount, int):
            return amount
        value = amount.base + amount.plus * (self.count(amount.per) // amount.every)
        most = MAX_VALUE if amount.max is None else amount.max
        return max(-most, min(value, most))

    def holds(self, condition: Condition) -> bool:
        if condition.negated:
            return not self.holds(condition.negated)
        if not condition.count:
            return (
                all(map(self.holds, condition.all_of)) if condition.all_of else any(map(self.holds, condition.any_of))
            )
        value, least, most = self.count(condition.count), condition.at_least, condition.at_most
        if least is None and most is None:
            return value > 0
        return (least is None or value >= self.signed(least)) and (most is None or value <= self.signed(most))
