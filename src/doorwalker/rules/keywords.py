"""The keywords that cards in hand bear: printed, applied, or granted by a patch."""

from doorwalker.rules.events import KeywordApplied, KeywordFaded
from doorwalker.rules.fields import MAX_AMOUNT
from doorwalker.rules.state import State
from doorwalker.rules.template import Card, Marks


def value_on(state: State, card: Card, keyword: str) -> int:
    """0 if the card does not bear it."""
    value = card.template.keywords.get(keyword, 0)
    if state.applied and card.id in state.applied:
        value += state.applied[card.id].get(keyword, 0)
    if state.granted and card.id in state.granted:
        value += state.granted[card.id].get(keyword, 0)
    return value


def all_on(state: State, card: Card) -> dict[str, int]:
    names = card.template.keywords | state.applied.get(card.id, {}) | state.granted.get(card.id, {})
    return {name: value_on(state, card, name) for name in names}


def bearers(state: State, keyword: str) -> dict[int, int]:
    """The keyword's value on each card in hand that bears it, by id."""
    found = {}
    for card_id, applied in state.applied.items():
        if keyword in applied:
            found[card_id] = applied[keyword]
    if state.granted:
        for card_id, granted in state.granted.items():
            if keyword in granted:
                found[card_id] = found.get(card_id, 0) + granted[keyword]
    if keyword in state.world.authored:
        for card in state.hand if keyword in state.world.authored_on_player_cards else state.hazards:
            if keyword in card.template.keywords:
                found[card.id] = found.get(card.id, 0) + card.template.keywords[keyword]
    return found


def _stacked(state: State, keyword: str, held: int, value: int) -> int:
    return min(held + value, MAX_AMOUNT) if keyword in state.world.adding else max(held, value)


def stamp(state: State, card: Card, keyword: str, value: int, source: Card | None, by_chance: bool = False) -> None:
    """Apply a keyword to a card in hand."""
    applied = state.applied.get(card.id, {})
    total = _stacked(state, keyword, applied[keyword], value) if keyword in applied else value
    already_held = total == applied.get(keyword)
    state.applied[card.id] = {**applied, keyword: total}
    state.events.append(KeywordApplied(source, card, keyword, value, by_chance, already_held))


def with_mark(state: State, marks: Marks, keyword: str, value: int) -> Marks:
    """The marks of a card that is out of the hand, after a keyword is applied to it."""
    held = dict(marks)
    return tuple((held | {keyword: _stacked(state, keyword, held.get(keyword, 0), value)}).items())


def set_applied(state: State, card: Card, keyword: str, value: int) -> None:
    """Lower an applied keyword that the card has; at 0 it is gone."""
    applied = {**state.applied[card.id], keyword: value}
    if not value:
        del applied[keyword]
    if applied:
        state.applied[card.id] = applied
    else:
        del state.applied[card.id]


def fade(state: State) -> None:
    """Each transient applied keyword loses 1."""
    persistent = state.world.persistent
    for card in state.hazards + state.cards:
        for keyword, value in state.applied[card.id].items() if card.id in state.applied else ():
            if keyword not in persistent:
                set_applied(state, card, keyword, value - 1)
                state.events.append(KeywordFaded(None, card, keyword, value - 1))
