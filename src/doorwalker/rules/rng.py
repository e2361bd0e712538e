"""SplitMix64 and a shuffle of our own: Python does not promise that `random` repeats between versions.

A generator is one integer. Every function returns the advanced generator.
"""

from functools import cache
from hashlib import blake2b
from math import prod
from typing import Any

MASK = (1 << 64) - 1
# A shuffle takes several indices from one word, and fetches another before the bias could pass 2**-24.
SPARE_RANGE = 1 << 24


def streams(seed: str) -> tuple[int, int, int, int]:
    """Four independent generators."""
    bits = int.from_bytes(blake2b(seed.encode(), digest_size=32).digest(), "little")
    return bits & MASK, bits >> 64 & MASK, bits >> 128 & MASK, bits >> 192


def word(generator: int) -> tuple[int, int]:
    """The advanced generator and 64 random bits."""
    generator = z = (generator + 0x9E3779B97F4A7C15) & MASK
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & MASK
    return generator, z ^ (z >> 31)


def below(generator: int, bound: int) -> tuple[int, int]:
    """The advanced generator and a number from 0 to `bound - 1`."""
    generator, bits = word(generator)
    return generator, bits % bound


def shuffle(generator: int, items: list[Any]) -> int:
    """Fisher-Yates, in place."""
    for sizes, span in _sizes_by_word(len(items)):
        generator, bits = word(generator)
        bits %= span  # the same indices, from a smaller number
        for size in sizes:
            last, pick = size - 1, bits % size
            bits //= size
            items[last], items[pick] = items[pick], items[last]
    return generator


@cache
def _sizes_by_word(length: int) -> list[tuple[list[int], int]]:
    """The ranges of a shuffle's indices, in the groups that each share a word, with each group's product."""
    groups: list[list[int]] = []
    spare = 0
    for size in range(length, 1, -1):
        spare //= size
        if spare < SPARE_RANGE:
            groups.append([])
            spare = MASK // size
        groups[-1].append(size)
    return [(sizes, prod(sizes)) for sizes in groups]
