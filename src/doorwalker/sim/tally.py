"""Running totals. They are whole numbers, but for the time, so they add up the same in any order and any parts."""

from collections import Counter, defaultdict
from copy import deepcopy
from typing import Any

from msgspec import Struct, field


class Ledger(defaultdict[Any, Counter[Any]]):
    """Counts by subject and measure: `ledger[card]["drawn"]`."""

    def __init__(self, *_: object) -> None:
        super().__init__(Counter)


class WorldTally(Struct):
    """Over every leg that was played in one world."""

    totals: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    end_acts: Ledger = field(default_factory=Ledger)  # by act, then ending
    end_turns: Ledger = field(default_factory=Ledger)  # by turn, then ending
    turns: Ledger = field(default_factory=Ledger)
    pressure: Ledger = field(default_factory=Ledger)  # by turn, then keyword
    act_one_peaks: Ledger = field(default_factory=Ledger)  # by keyword, then the most cards that bore it
    cards: Ledger = field(default_factory=Ledger)
    valves: Ledger = field(default_factory=Ledger)  # by card and whether the board was marked
    gates: Ledger = field(default_factory=Ledger)
    branches: Ledger = field(default_factory=Ledger)  # by card, place and the options' wording; then the option


class Tally(Struct):
    """`examples` holds the first run that ended in each way, and `faults` the first that met each fault."""

    totals: Counter[str] = field(default_factory=Counter)
    cpu_seconds: float = 0.0
    worlds: dict[str, WorldTally] = {}
    legs: Ledger = field(default_factory=Ledger)  # by position and world
    boons: Ledger = field(default_factory=Ledger)
    carried: Counter[str] = field(default_factory=Counter)
    examples: dict[str, int] = {}
    faults: dict[str, int] = {}


class Results(Struct):
    """`pairs` counts the seeds of each variant by whether the setup itself won, and whether the variant did."""

    tally: Tally = field(default_factory=Tally)
    against: Tally = field(default_factory=Tally)
    pairs: Ledger = field(default_factory=Ledger)

    @property
    def runs(self) -> int:
        return self.tally.totals["runs"]

    def followed_by(self, later: "Results") -> "Results":
        """The totals of both. Neither changes, so an interruption cannot leave one half added."""
        both = deepcopy(self)
        _add(both, later)
        return both


def _add(total: Any, later: Any) -> Any:
    if isinstance(total, Struct):
        for name in total.__struct_fields__:
            setattr(total, name, _add(getattr(total, name), getattr(later, name)))
    elif isinstance(total, Counter):
        total.update(later)
    elif isinstance(total, dict):
        for key, value in later.items():
            total[key] = _add(total[key], value) if key in total else value
    elif isinstance(total, float):
        total += later
    return total  # a bare whole number is a run's number, and the earlier one stays
