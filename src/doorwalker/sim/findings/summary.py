"""The shape of a batch's findings. It is the JSON, field for field. A rate with nothing to count is None."""

from typing import Literal

from msgspec import Struct

from doorwalker.rules.step import Place
from doorwalker.sim.findings.stats import Interval

Flag = Literal["dead", "dominant", "harmful", "unseen", "flooding"]


class Record(Struct, frozen=True, rename="camel"):
    pass


class Figures(Record, frozen=True):
    runs: int
    wins: int
    win_rate: float
    interval: Interval
    stalled: int
    faults: int
    broken_invariants: int
    mean_turns: float
    cluster_rate: float
    actions: int
    cpu_seconds: float


class Difference(Record, frozen=True):
    """One win rate less another, on the same seeds. `gained` were won only by the first, `lost` only by the second."""

    difference: float
    interval: Interval
    gained: int
    lost: int


class Comparison(Record, frozen=True):
    name: str
    figures: Figures
    change: Difference


class Turn(Record, frozen=True):
    """Means over the `runs` that reached the turn, and how many of them ended in it."""

    turn: int
    runs: int
    hp: float
    hazards: float
    pressure: dict[str, float]
    endings: dict[str, int]


class Fates(Record, frozen=True):
    drawn: int
    cleared: int
    discarded: int
    held: int


class Hazard(Record, frozen=True):
    """Over all its copies, and then apart: those that an act `dealt`, and those that an effect `spawned`."""

    drawn: int
    cleared: int
    discarded: int
    held: int
    turns_held: int
    damage: int
    kills: int
    dealt: Fates
    spawned: Fates


class PlayerCard(Record, frozen=True):
    drawn: int
    played: int
    play_rate: float | None


class Reward(PlayerCard, frozen=True):
    offered: int
    taken: int
    passed: int
    pick_rate: float | None
    gained: int
    effect: Difference | None
    flags: dict[Flag, str]


class Board(Record, frozen=True):
    """A valve on one kind of board. The last four are means over its plays."""

    chances: int
    plays: int
    progress: float | None
    stripped: float | None
    relief: float | None
    cleared: float | None


class Valve(Record, frozen=True):
    keywords: list[str]
    marked: Board
    calm: Board


class Gate(Record, frozen=True):
    card: str
    place: Place
    keyword: str | None
    fired: int
    guarded: int


class Modal(Record, frozen=True):
    card: str
    place: Place
    branches: tuple[str, ...]
    taken: list[int]


class Act(Record, frozen=True):
    """Totals over the `runs` that reached it."""

    runs: int
    turns: int
    hp_lost: int
    losses: int


class Shape(Record, frozen=True):
    """`finales` counts wins by their turns since the closer came. An overlap is of kinds, between two runs."""

    turns_to_win: float | None
    finales: dict[int, int]
    acts: list[Act]
    card_overlap: float
    hazard_overlap: float


class WorldDetail(Record, frozen=True):
    """`act_one_peak` holds, for each keyword, the runs in which at most 0, 1, 2... cards bore it at once."""

    title: str
    runs: int
    wins: int
    endings: dict[str, int]
    endings_by_act: list[dict[str, int]]
    turns: list[Turn]
    act_one_peak: dict[str, list[int]]
    hazards: dict[str, Hazard]
    rewards: dict[str, Reward]
    cards: dict[str, PlayerCard]
    valves: dict[str, Valve]
    gates: list[Gate]
    modals: list[Modal]
    shape: Shape
    flags: list[str]
    other_endings: dict[str, int]
    carried_play_rate: float | None


class Leg(Record, frozen=True):
    leg: int
    world: str
    reached: int
    survived: int
    survival_rate: float
    interval: Interval
    carried_play_rate: float | None


class Perk(Record, frozen=True):
    """The win rates are of whole Journeys, after the offers at which it was taken or passed over."""

    name: str
    offered: int
    taken: int
    pick_rate: float | None
    win_rate_taken: float | None
    win_rate_passed: float | None
    effect: Difference | None = None


class Journey(Record, frozen=True):
    """`carried_play_rate` is the share of the last leg's plays that were of cards gained in earlier worlds."""

    legs: list[Leg]
    keepsakes: dict[str, Perk]
    rest: Perk
    removed: dict[str, int]
    carried: dict[str, int]
    carried_play_rate: float | None


class Options(Record, frozen=True):
    """What was asked for."""

    world: str
    title: str
    bot: str
    seed: str
    runs: int
    tier: int
    deck: str
    keepsakes: tuple[str, ...]
    rewards: bool
    invariants: bool


class Summary(Figures, frozen=True):
    """`examples` and `problems` give the number of the first run with each ending and each fault."""

    options: Options
    interrupted: bool
    examples: dict[str, int]
    problems: dict[str, int]
    against: Comparison | None
    journey: Journey | None
    worlds: dict[str, WorldDetail]
