"""SplitMix64 and a shuffle of our own: Python does not promise that `random` repeats between versions.

A generator is one integer. Every function returns the advanced generator. A preview puts an `Observer` in its place.
"""

from collections.abc import Callable, Sequence
from functools import cache
from hashlib import blake2b
from math import prod
from operator import attrgetter
from typing import Any, Protocol, TypeVar, cast

T = TypeVar("T")
MASK = (1 << 64) - 1
# A shuffle takes several indices from one word, and fetches another before the bias could pass 2**-24.
SPARE_RANGE = 1 << 24
_ID = attrgetter("id")


class Observer(Protocol):
    """Stands in for a generator, and is asked whatever the functions below would ask of it."""

    def word(self) -> int: ...
    def below(self, bound: int) -> int: ...
    def pick(self, cards: list[Any]) -> int: ...
    def holds_unseen(self, cards: list[Any]) -> bool: ...
    def shuffle(self, items: list[Any]) -> None: ...
    def shuffle_offer(self) -> None: ...
    def insert(self, deck: list[Any], span: slice, card: Any) -> None: ...
    def contents(self, cards: list[Any]) -> list[Any]: ...
    def locate(self, piles: Sequence[list[Any]], card: Any) -> tuple[list[Any], int] | None: ...
    def rewrite(self, old: Any, new: Any) -> None: ...
    def ask(self, card: Any, question: Callable[[Any], T]) -> T: ...


def _observer(generator: int) -> Observer | None:
    return None if type(generator) is int else cast(Observer, generator)


def streams(seed: str) -> tuple[int, int, int, int]:
    """Four independent generators."""
    bits = int.from_bytes(blake2b(seed.encode(), digest_size=32).digest(), "little")
    return bits & MASK, bits >> 64 & MASK, bits >> 128 & MASK, bits >> 192


def word(generator: int) -> tuple[int, int]:
    """The advanced generator and 64 random bits."""
    if type(generator) is not int:
        return generator, cast(Observer, generator).word()
    generator = z = (generator + 0x9E3779B97F4A7C15) & MASK
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & MASK
    return generator, z ^ (z >> 31)


def below(generator: int, bound: int) -> tuple[int, int]:
    """The advanced generator and a number from 0 to `bound - 1`."""
    if type(generator) is not int:
        return generator, cast(Observer, generator).below(bound)
    generator, bits = word(generator)
    return generator, bits % bound


def pick(generator: int, cards: list[Any]) -> tuple[int, int]:
    """The advanced generator and the index of one of these cards."""
    observer = _observer(generator)
    return (generator, observer.pick(cards)) if observer else below(generator, len(cards))


def earliest(generator: int, cards: list[Any]) -> Any:
    """The card that came into the run first. Where that is hidden, a preview treats it as a pick by chance."""
    if len(cards) == 1:
        return cards[0]
    if type(generator) is not int and (observer := cast(Observer, generator)).holds_unseen(cards):
        return cards[observer.pick(cards)]
    return min(cards, key=_ID)


def insert(generator: int, deck: list[Any], span: slice, card: Any) -> int:
    """Shuffle a card into that part of a deck."""
    if observer := _observer(generator):
        observer.insert(deck, span, card)
        return generator
    generator, depth = below(generator, span.stop - span.start + 1)
    deck.insert(span.start + depth, card)
    return generator


def shuffle_offer(generator: int, items: list[Any]) -> int:
    """Shuffle what a player will be shown before choosing. A preview looks at one order, since none can harm."""
    if observer := _observer(generator):
        observer.shuffle_offer()
        return generator
    return shuffle(generator, items)


def contents(generator: int, cards: list[Any]) -> list[Any]:
    """These cards, for a reader that promises to ignore their order."""
    return observer.contents(cards) if (observer := _observer(generator)) else cards


def locate(generator: int, piles: Sequence[list[Any]], card: Any) -> tuple[list[Any], int] | None:
    """Where a card from `contents` is, if a preview still holds it unseen."""
    return observer.locate(piles, card) if (observer := _observer(generator)) else None


def rewrite(generator: int, old: Any, new: Any) -> None:
    """Change a card from `contents`, if a preview still holds it unseen."""
    if observer := _observer(generator):
        observer.rewrite(old, new)


def ask(generator: int, card: Any, question: Callable[[Any], T]) -> T:
    """The answer for a card that a preview may hold unseen."""
    return observer.ask(card, question) if (observer := _observer(generator)) else question(card)


def shuffle(generator: int, items: list[Any]) -> int:
    """Fisher-Yates, in place."""
    if type(generator) is not int:
        cast(Observer, generator).shuffle(items)
        return generator
    for sizes, span in _sizes_by_word(len(items)):
        generator, bits = word(generator)
        bits %= span  # the same indices, from a smaller number
        for size, last in sizes:
            pick = bits % size
            bits //= size
            items[last], items[pick] = items[pick], items[last]
    return generator


@cache
def _sizes_by_word(length: int) -> list[tuple[list[tuple[int, int]], int]]:
    """The range and last index of each swap, in the groups that each share a word, with each group's product."""
    groups: list[list[int]] = []
    spare = 0
    for size in range(length, 1, -1):
        spare //= size
        if spare < SPARE_RANGE:
            groups.append([])
            spare = MASK // size
        groups[-1].append(size)
    return [([(size, size - 1) for size in sizes], prod(sizes)) for sizes in groups]
