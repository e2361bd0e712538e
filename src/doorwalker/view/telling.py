"""Foreseen events in words, gathered under the card that causes them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import groupby
from operator import and_

from msgspec.structs import replace

from doorwalker.rules import text
from doorwalker.rules.abilities import AbilityUsed
from doorwalker.rules.cards import HazardCard
from doorwalker.rules.effects.keywords import KeywordQueued
from doorwalker.rules.effects.moving import CardMoved
from doorwalker.rules.events import (
    UNKNOWN_ID,
    CardDrawn,
    CardEvent,
    CardPlayed,
    ChoiceMade,
    EnergyGained,
    Event,
    Healed,
    KeywordApplied,
    KeywordFaded,
    Reshuffled,
    TurnEnded,
    TurnStarted,
)
from doorwalker.rules.template import Card, Template
from doorwalker.rules.text import Text
from doorwalker.rules.world import World
from doorwalker.view.shape import Shown

NEXT_HAZARD = Card(UNKNOWN_ID, Template("the next hazard", HazardCard(0)))


class Line(Shown, frozen=True):
    """`source` is None for the rules themselves. A `minor` line can give way when there is little room."""

    source: str | None
    text: Text
    minor: bool


def clause_of(event: Event) -> Text:
    """What may be said of an event before it happens."""
    veiled = event.veiled()
    return event.tell() if veiled is None else veiled


def in_every_way(ways: list[list[Event]]) -> list[Event]:
    """The events of the first way that every other has too, from the same source and in the same words."""

    def likeness(event: Event) -> tuple[str | None, str]:
        return event.source.name if event.source else None, text.plain(clause_of(event))

    if not ways:
        return []
    left, agreed = reduce(and_, (Counter(map(likeness, events)) for events in ways)), []
    for event in ways[0]:
        if left[told := likeness(event)]:
            left[told] -= 1
            agreed.append(event)
    return agreed


def _is_routine(event: Event) -> bool:
    is_deal = isinstance(event, CardDrawn) and event.unseen and event.source is None
    return is_deal or isinstance(event, TurnEnded | TurnStarted | Reshuffled | ChoiceMade)


def _is_minor(event: Event) -> bool:
    if isinstance(event, KeywordApplied):
        return event.already_held
    if isinstance(event, Healed | EnergyGained) and not event.amount:
        return True
    return event.source is None and isinstance(event, KeywordFaded | EnergyGained)


def _clauses(events: list[Event]) -> Iterator[Text]:
    """A card that was just named, as the source or in the clause before, becomes "it"."""
    subject = events[0].source
    for event in events:
        clause = clause_of(event)
        if isinstance(event, CardPlayed | AbilityUsed):
            yield from _price_of(event)
        elif isinstance(event, CardEvent) and event.veiled() is None and event.card.id != UNKNOWN_ID:
            yield ["it" if event.card == subject and part == event.named() else part for part in clause]
            subject = event.card
        else:
            yield clause


def _price_of(played: CardPlayed | AbilityUsed) -> Iterator[Text]:
    if played.energy:
        yield ["you pay ", text.energy(played.energy)]
    if isinstance(played, CardPlayed) and played.exhausted:
        yield ["this card is ", text.Term("exhaust", "exhausted")]


def _with_arrivals_folded(events: Iterable[Event]) -> Iterator[Event]:
    """A keyword that waited for a hazard is told with that hazard's deal: its own source is long gone.

    One that has just been told, as queued or as given to that hazard, is not told again.
    """
    deal, queued, given = None, list[tuple[str, int]](), set[tuple[int, str, int]]()
    for event in events:
        if deal and isinstance(event, KeywordApplied) and event.card == deal.card:
            if deal.card.id != UNKNOWN_ID:
                if (event.card.id, event.keyword, event.value) not in given:
                    yield replace(event, source=deal.source)
            elif (event.keyword, event.value) in queued:
                queued.remove((event.keyword, event.value))
            else:
                yield replace(event, source=deal.source, card=NEXT_HAZARD)
        else:
            if isinstance(event, KeywordQueued):
                queued.append((event.keyword, event.value))
            elif isinstance(event, KeywordApplied):
                given.add((event.card.id, event.keyword, event.value))
            elif isinstance(event, CardMoved):
                given.update((event.card.id, *mark) for mark in event.card.marks)
            deal = event if isinstance(event, CardDrawn) and event.card.template.is_hazard else None
            yield event


def _as_they_will_stand(events: list[Event], world: World) -> Iterator[Event]:
    """A keyword that is applied as the turn ends is told at the value that the next hand will show."""
    is_ending, folded = False, set()
    faded = {(event.card.id, event.keyword): event.value for event in events if isinstance(event, KeywordFaded)}
    for event in events:
        is_ending = isinstance(event, TurnEnded) or (is_ending and not isinstance(event, TurnStarted))
        if is_ending and isinstance(event, KeywordApplied) and _fades_simply(event, world, faded):
            folded.add((event.card.id, event.keyword))
            yield replace(event, value=event.value - 1)
        elif not (isinstance(event, KeywordFaded) and (event.card.id, event.keyword) in folded):
            yield event


def _fades_simply(event: KeywordApplied, world: World, faded: dict[tuple[int, str], int]) -> bool:
    """A keyword that adds up does so only if this is all that the card has of it."""
    is_whole = event.keyword not in world.adding or faded.get((event.card.id, event.keyword)) == event.value - 1
    is_plain = is_whole and event.keyword not in world.persistent
    return is_plain and event.value > 1 and event.card.template.is_hazard and not event.already_held


def lines_of(events: list[Event], world: World) -> list[Line]:
    """The card or ability that is being used needs no naming: the preview's title does that."""
    played = next((event.source for event in events if isinstance(event, CardPlayed | AbilityUsed)), None)
    told = [
        event
        for event in _with_arrivals_folded(_as_they_will_stand(events, world))
        if not _is_routine(event) and clause_of(event)
    ]
    lines: list[Line] = []
    for (source, minor), run in groupby(told, lambda event: (event.source, _is_minor(event))):
        repeats = [(clause, len(list(same))) for clause, same in groupby(_clauses(list(run)))]
        if clauses := [clause if times == 1 else [*clause, f" (×{times})"] for clause, times in repeats]:
            name = source.name if source and (lines or source != played) else None
            if name and clauses[0][0] == text.meter(name):  # a meter's own rule would name it twice
                name = None
            lines.append(Line(name, text.sentence(text.joined(clauses, "; ")), minor))
    return [_times(line, len(list(same))) for line, same in groupby(lines)]


def _times(line: Line, times: int) -> Line:
    return line if times == 1 else replace(line, text=[*line.text, f" (×{times})"])
