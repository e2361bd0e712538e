"""What is wrong with a file, said so that its author can find and fix it."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal

from msgspec import Struct

Where = tuple[str | int, ...]
# "fatal" stops the file from loading, "error" fails `doorwalker check` but leaves the world playable.
Level = Literal["fatal", "error", "warning"]
QUOTED_LENGTH = 70
MAX_PROBLEMS = 100
# Above any legal number of names, so that a file far past the limits is still refused quickly.
MOST_COMPARED = 2000
SLIP_LIKENESS = 0.75
MOST_LISTED = 40
JOINERS = "\u200c\u200d"  # part of ordinary spelling in Persian, the Indic scripts and emoji


class Problem(Struct, frozen=True):
    file: str
    where: Where
    message: str
    level: Level = "fatal"

    @property
    def card(self) -> str | None:
        return str(self.where[1]) if len(self.where) > 1 and self.where[0] == "cardTemplates" else None

    def __str__(self) -> str:
        path = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:QUOTED_LENGTH]}" for part in self.where)
        parts = [self.file, self.card and f"card {quoted(self.card)}", path and f"at ${path}", self.message]
        return printable(": ".join(filter(None, parts)))


class ContentError(ValueError):
    """A world or scenario cannot be used. `problems` lists every reason."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def raise_if_fatal(problems: list[Problem]) -> None:
    if any(problem.level == "fatal" for problem in problems):
        raise ContentError(problems)


def printable(text: str) -> str:
    """Control characters are escaped, so that an author's text cannot drive a terminal."""
    return "".join(
        char if char.isprintable() or char in JOINERS or unicodedata.category(char) == "Zs" else ascii(char)[1:-1]
        for char in text
    )


def quoted(value: object) -> str:
    text = str(value)
    return f'"{text[:QUOTED_LENGTH]}{"…" * (len(text) > QUOTED_LENGTH)}"'


def nearest(name: str, valid: Iterable[str]) -> str | None:
    """A valid name that this one could be a slip for, whatever the case of either."""
    by_folded = {each[:QUOTED_LENGTH].casefold(): each for each in sorted(valid)[:MOST_COMPARED]}
    typed = name[:QUOTED_LENGTH].casefold()
    close = get_close_matches(typed, by_folded, n=1, cutoff=SLIP_LIKENESS)
    close += [
        each for each in by_folded if sorted(each) == sorted(typed) or (len(typed) > 3 and each.startswith(typed))
    ]
    return by_folded[close[0]] if close else None


def unknown(what: str, name: str, valid: Iterable[str]) -> str:
    """The message for a name that does not exist, with the one that was surely meant, or else those that do."""
    names = sorted(valid)
    if meant := nearest(name, names):
        return f"unknown {what} {quoted(name)}; did you mean {quoted(meant)}?"
    listed = ", ".join(map(quoted, names[:MOST_LISTED])) + f" and {len(names) - MOST_LISTED:,} more" * (
        len(names) > MOST_LISTED
    )
    return f"unknown {what} {quoted(name)}; " + (f"it can be {listed}." if names else "none is declared.")
