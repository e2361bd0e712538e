"""Foreseen events in words, gathered under the card that causes them."""

from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from doorwalker.rules import text
from doorwalker.rules.events import (
    CardDrawn,
    CardEvent,
    CardPlayed,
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
    return event.source is None and isinstance(event, KeywordFaded | EnergyGained)


def _clauses(events: list[Event]) -> Iterator[Text]:
    """A card that was just named, as the source or in the clause before, becomes "it"."""
    subject = events[0].source
    for event in events:
        clause = clause_of(event)
        if isinstance(event, CardPlayed):
            yield from _price_of(event)
        elif isinstance(event, CardEvent) and event.veiled() is None:
            yield ["it" if event.card == subject and part == event.named() else part for part in clause]
            subject = event.card
        else:
            yield clause


def _price_of(played: CardPlayed) -> Iterator[Text]:
    if played.energy:
        yield ["you pay ", text.energy(played.energy)]
    if played.card.template.exhaust:
        yield ["this card is ", text.Term("exhaust", "exhausted")]


def _with_arrivals_folded(events: list[Event]) -> Iterator[Event]:
    """A keyword that waited for a hazard is told with that hazard's deal: its own source is long gone."""
    deal = None
    for event in events:
        if deal and isinstance(event, KeywordApplied) and event.card == deal.card:
            yield replace(event, source=deal.source)
        else:
            deal = event if isinstance(event, CardDrawn) and event.card.template.is_hazard else None
            yield event


def lines_of(events: list[Event]) -> list[Line]:
    """The card that is being played needs no naming: the preview's title does that."""
    played = next((event.card for event in events if isinstance(event, CardPlayed)), None)
    told = [event for event in _with_arrivals_folded(events) if not _is_routine(event) and clause_of(event)]
    lines: list[Line] = []
    for (source, minor), run in groupby(told, lambda event: (event.source, _is_minor(event))):
        repeats = [(clause, len(list(same))) for clause, same in groupby(_clauses(list(run)))]
        if clauses := [clause if times == 1 else [*clause, f" (×{times})"] for clause, times in repeats]:
            name = source.name if source and (lines or source != played) else None
            lines.append(Line(name, text.sentence(text.joined(clauses, "; ")), minor))
    return [_times(line, len(list(same))) for line, same in groupby(lines)]


def _times(line: Line, times: int) -> Line:
    return line if times == 1 else replace(line, text=[*line.text, f" (×{times})"])
