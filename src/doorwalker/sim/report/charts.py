"""Charts as inline SVG. Labels stay text, which matplotlib escapes and the browser sets in any script."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter
from msgspec import Struct

from doorwalker.content.problems import printable
from doorwalker.sim.findings.stats import Interval
from doorwalker.sim.findings.summary import Difference, Turn, WorldDetail
from doorwalker.sim.report.tables import ENDINGS

INK, FAINT, RULE = "#2a2118", "#b9ad94", "#e4dac2"
TEAL, RED, GOLD, VIOLET, SLATE = "#1f6f73", "#a3301f", "#d9a02c", "#7457ad", "#55616e"
ENDING_COLOURS = dict(zip(ENDINGS, (TEAL, RED, GOLD, VIOLET, SLATE, FAINT, INK), strict=True))
STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 10,
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": FAINT,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "grid.color": RULE,
    "xtick.color": INK,
    "ytick.color": INK,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "legend.frameon": False,
    "legend.handlelength": 1.1,
    "legend.columnspacing": 1.2,
}
WIDTH, HEIGHT, ROW = 5.4, 2.9, 0.3  # inches
LONGEST_LABEL = 28
# A mean over fewer of the runs than this is mostly noise.
FEWEST_RUNS = 0.02


class Chart(Struct):
    title: str
    note: str = ""
    svg: str = ""


@contextmanager
def _drawing(chart: Chart, rows: Sequence[str] = ()) -> Iterator[Axes]:
    """Axes by turn, or with a row for each label. Afterwards `chart` holds the picture."""
    with matplotlib.rc_context(STYLE | {"svg.hashsalt": chart.title}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # matplotlib's font only measures the text
        figure = Figure((WIDTH, 0.9 + ROW * len(rows) if rows else HEIGHT), layout="constrained")
        axes = figure.subplots()
        axes.grid(axis="x" if rows else "y")
        if rows:
            axes.set_yticks(range(len(rows)), [*map(_label, rows)])
            axes.set_ylim(len(rows) - 0.4, -0.6)
        else:
            axes.set_xlabel("Turn")
            axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        yield axes
        file = io.StringIO()
        figure.savefig(
            file, format="svg", transparent=True, metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )
    svg = file.getvalue()
    chart.svg = re.sub(r'<g id="\w+(\.\w+)?"', "<g", svg[svg.index("<svg") :])  # ids would repeat on a page


def _label(name: str) -> str:
    name = printable(name)
    return name if len(name) <= LONGEST_LABEL else name[: LONGEST_LABEL - 1] + "…"


def _legend(axes: Axes, marks: Mapping[str, Any]) -> None:
    axes.figure.legend(list(marks.values()), [*map(_label, marks)], loc="outside upper center", ncols=3)


def _as_shares(axes: Axes) -> None:
    axes.set_xlim(-0.015, 1.015)
    axes.xaxis.set_major_formatter(PercentFormatter(1))


def _whiskers(axes: Axes, row: int, value: float, interval: Interval, colour: str) -> None:
    axes.plot(interval, (row, row), color=colour, linewidth=5, alpha=0.35, solid_capstyle="round")
    axes.plot(value, row, "o", color=colour)


def rates(title: str, rows: Sequence[tuple[str, float, Interval]]) -> Chart:
    chart = Chart(title, "With 95% confidence intervals.")
    with _drawing(chart, [name for name, _, _ in rows]) as axes:
        for row, (_, rate, interval) in enumerate(rows):
            _whiskers(axes, row, rate, interval, TEAL)
        _as_shares(axes)
    return chart


def effects(changes: Mapping[str, Difference], note: str) -> Chart:
    chart = Chart("Effect on winning", f"{note} Grey intervals include zero.")
    with _drawing(chart, list(changes)) as axes:
        axes.axvline(0, color=INK, linewidth=0.8)
        for row, change in enumerate(changes.values()):
            low, high = change.interval
            colour = TEAL if low > 0 else RED if high < 0 else SLATE
            _whiskers(axes, row, change.difference * 100, (low * 100, high * 100), colour)
        axes.set_xlabel("Points of win rate")
    return chart


def paired_shares(title: str, labels: tuple[str, str], rows: Mapping[str, tuple[float | None, float | None]]) -> Chart:
    chart = Chart(title)
    with _drawing(chart, list(rows)) as axes:
        marks = {}
        for side, (label, colour) in enumerate(zip(labels, (TEAL, GOLD), strict=True)):
            places = [row + 0.36 * side - 0.18 for row in range(len(rows))]
            marks[label] = axes.barh(places, [pair[side] or 0 for pair in rows.values()], 0.34, color=colour)
        _as_shares(axes)
        _legend(axes, marks)
    return chart


def endings(world: WorldDetail) -> Chart:
    chart = Chart("When runs end")
    with _drawing(chart) as axes:
        turns = [turn for turn in world.turns if turn.endings]
        below, marks = [0] * len(turns), {}
        for ending, label in ENDINGS.items():
            runs = [turn.endings.get(ending, 0) for turn in turns]
            if any(runs):
                marks[label] = axes.bar([t.turn for t in turns], runs, bottom=below, color=ENDING_COLOURS[ending])
                below = [low + more for low, more in zip(below, runs, strict=True)]
        axes.set_ylabel("Runs")
        axes.set_ylim(0, max(below, default=1) * 1.05)
        axes.yaxis.set_major_locator(MaxNLocator(6, integer=True))
        _legend(axes, marks)
    return chart


def _common_turns(world: WorldDetail) -> list[Turn]:
    return [turn for turn in world.turns if turn.runs >= FEWEST_RUNS * world.runs]


def hp(world: WorldDetail) -> Chart:
    chart, turns = Chart("HP by turn", "The mean as the turn starts, over the runs still going."), _common_turns(world)
    with _drawing(chart) as axes:
        numbers, means = [turn.turn for turn in turns], [turn.hp for turn in turns]
        axes.fill_between(numbers, means, color=RED, alpha=0.1, linewidth=0)
        axes.plot(numbers, means, ".-", color=RED)
        axes.set_ylabel("HP")
        axes.set_ylim(bottom=0)
    return chart


def pressure(world: WorldDetail) -> Chart:
    chart = Chart("Keyword pressure by turn", "The mean of the most cards that bore an applied keyword in the turn.")
    turns = _common_turns(world)
    with _drawing(chart) as axes:
        numbers = [turn.turn for turn in turns]
        marks = {"Hazards in hand": axes.plot(numbers, [turn.hazards for turn in turns], "--", color=FAINT)[0]}
        for keyword, colour in zip(world.act_one_peak, cycle((VIOLET, GOLD, TEAL, RED, SLATE))):
            marks[keyword] = axes.plot(numbers, [turn.pressure[keyword] for turn in turns], ".-", color=colour)[0]
        axes.set_ylabel("Cards")
        axes.set_ylim(bottom=0)
        _legend(axes, marks)
    return chart


def hazards(world: WorldDetail) -> Chart:
    chart = Chart("What becomes of each hazard", "The rest left by their own effect, or outlasted the run.")
    with _drawing(chart, list(world.hazards)) as axes:
        rows = range(len(world.hazards))
        shares = [[n / (h.drawn or 1) for n in (h.cleared, h.discarded, h.held)] for h in world.hazards.values()]
        cleared, discarded, held = zip(*shares, strict=True)
        marks = {
            "Cleared": axes.barh(rows, cleared, 0.7, color=TEAL),
            "Discarded": axes.barh(rows, discarded, 0.7, cleared, color=GOLD),
            "Held past a turn": axes.plot(held, rows, "D", color=INK, markeredgecolor="white", markersize=6)[0],
        }
        _as_shares(axes)
        _legend(axes, marks)
    return chart
