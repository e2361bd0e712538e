"""Running totals. They are whole numbers, but for the time, so they add up the same in any order and any parts."""

from collections import Counter, defaultdict
from typing import Any

from msgspec import Struct, field
from msgspec.structs import astuple

# Counts by subject and measure: `ledger[card]["drawn"]`.
Ledger = defaultdict[Any, Counter[Any]]


def _ledger() -> Ledger:
    return defaultdict(Counter)


class WorldTally(Struct):
    """Over every leg that was played in one world."""

    totals: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    end_acts: Ledger = field(default_factory=_ledger)  # by act, then ending
    end_turns: Ledger = field(default_factory=_ledger)  # by turn, then ending
    turns: Ledger = field(default_factory=_ledger)
    pressure: Ledger = field(default_factory=_ledger)  # by turn, then keyword
    act_one_peaks: Ledger = field(default_factory=_ledger)  # by keyword, then the most cards that bore it
    cards: Ledger = field(default_factory=_ledger)
    valves: Ledger = field(default_factory=_ledger)  # by card and whether the board was marked
    acts: Ledger = field(default_factory=_ledger)
    finales: Counter[int] = field(default_factory=Counter)  # wins, by the turns from the closer's arrival
    kinds_met: Counter[Any] = field(default_factory=Counter)  # each run's number, gained cards and hazards
    other_endings: Counter[str] = field(default_factory=Counter)
    gates: Ledger = field(default_factory=_ledger)
    branches: Ledger = field(default_factory=_ledger)  # by card, place and the options' wording; then the option


class Tally(Struct):
    """`examples` holds the first run that ended in each way, and `faults` the first that met each fault."""

    totals: Counter[str] = field(default_factory=Counter)
    cpu_seconds: float = 0.0
    worlds: dict[str, WorldTally] = {}
    legs: Ledger = field(default_factory=_ledger)  # by position and world
    boons: Ledger = field(default_factory=_ledger)
    carried: Counter[str] = field(default_factory=Counter)
    left: Counter[str] = field(default_factory=Counter)
    examples: dict[str, int] = {}
    faults: dict[str, int] = {}


class Results(Struct):
    """`pairs` counts the seeds of each variant by whether the setup itself won, and whether the variant did."""

    tally: Tally = field(default_factory=Tally)
    against: Tally = field(default_factory=Tally)
    pairs: Ledger = field(default_factory=_ledger)

    @property
    def runs(self) -> int:
        return self.tally.totals["runs"]

    def followed_by(self, later: "Results") -> "Results":
        """The totals of both. Neither changes, so an interruption cannot leave one half added."""
        both: Results = _sum(self, later)
        return both


def _sum(first: Any, later: Any) -> Any:
    if isinstance(first, Struct):
        return type(first)(*map(_sum, astuple(first), astuple(later)))
    if isinstance(first, Counter):
        return first + later
    if isinstance(first, dict):
        both = first.copy()
        both.update({key: _sum(first[key], value) if key in first else value for key, value in later.items()})
        return both
    return first + later if isinstance(first, float) else first  # a bare whole number is a run's: the earlier stays
