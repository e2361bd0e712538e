"""Foreseen events in words, gathered under the card that causes them."""

from itertools import groupby

from doorwalker.rules import text
from doorwalker.rules.events import (
    CardDrawn,
    CardEvent,
    ChoiceMade,
    EnergyGained,
    Event,
    KeywordApplied,
    KeywordFaded,
    Reshuffled,
    TurnEnded,
    TurnStarted,
)
from doorwalker.rules.text import Text
from doorwalker.view.shape import Shown


class Line(Shown, frozen=True):
    """`source` is None for the rules themselves. A `minor` line can give way when there is little room."""

    source: str | None
    text: Text
    minor: bool


def clause_of(event: Event) -> Text:
    """What may be said of an event before it happens."""
    veiled = event.veiled()
    return event.tell() if veiled is None else veiled


def _is_routine(event: Event) -> bool:
    is_deal = isinstance(event, CardDrawn) and event.unseen and event.source is None
    return is_deal or isinstance(event, TurnEnded | TurnStarted | Reshuffled | ChoiceMade)


def _is_minor(event: Event) -> bool:
    if isinstance(event, KeywordApplied):
        return event.already_held
    return event.source is None and isinstance(event, KeywordFaded | EnergyGained | CardDrawn)


def _under_source(event: Event) -> Text:
    clause = clause_of(event)
    if isinstance(event, CardEvent) and event.card == event.source and event.veiled() is None:
        return ["it" if part == event.named() else part for part in clause]
    return clause


def lines_of(events: list[Event]) -> list[Line]:
    told = [event for event in events if not _is_routine(event) and clause_of(event)]
    lines = []
    for (source, minor), run in groupby(told, lambda event: (event.source, _is_minor(event))):
        repeats = [(clause, len(list(same))) for clause, same in groupby(map(_under_source, run))]
        clauses = [clause if times == 1 else [*clause, f" (×{times})"] for clause, times in repeats]
        lines.append(Line(source.name if source else None, text.sentence(text.joined(clauses, "; ")), minor))
    return lines
