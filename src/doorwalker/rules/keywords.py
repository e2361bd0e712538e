"""Authored and applied keywords on the cards in hand."""

from doorwalker.rules.events import KeywordApplied, KeywordFaded
from doorwalker.rules.state import State
from doorwalker.rules.template import Card


def value_on(state: State, card: Card, keyword: str) -> int:
    """Authored plus applied; 0 if the card does not bear it."""
    value = card.template.keywords.get(keyword, 0)
    applied = state.applied.get(card.id)
    return value + applied.get(keyword, 0) if applied else value


def all_on(state: State, card: Card) -> dict[str, int]:
    names = card.template.keywords | state.applied.get(card.id, {})
    return {name: value_on(state, card, name) for name in names}


def bearers(state: State, keyword: str) -> dict[int, int]:
    """The keyword's value on each card in hand that bears it, by id."""
    found = {}
    for card_id, applied in state.applied.items():
        if keyword in applied:
            found[card_id] = applied[keyword]
    if keyword in state.world.authored:
        for card in state.hand if keyword in state.world.authored_on_player_cards else state.hazards:
            if keyword in card.template.keywords:
                found[card.id] = found.get(card.id, 0) + card.template.keywords[keyword]
    return found


def stamp(state: State, card: Card, keyword: str, value: int, source: Card | None, by_chance: bool = False) -> None:
    """Apply a keyword; the higher applied value is kept."""
    applied = state.applied.get(card.id, {})
    already_held = applied.get(keyword, 0) >= value
    if not already_held:
        state.applied[card.id] = {**applied, keyword: value}
    state.events.append(KeywordApplied(source, card, keyword, value, by_chance, already_held))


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
    for card in state.hazards:
        for keyword, value in state.applied.get(card.id, {}).items():
            if keyword not in persistent:
                set_applied(state, card, keyword, value - 1)
                state.events.append(KeywordFaded(None, card, keyword, value - 1))
