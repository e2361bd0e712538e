"""The summary and the progress bar, in a terminal. A world's words are never read as markup."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import box, progress
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from doorwalker.content.problems import printable
from doorwalker.sim.findings.summary import Summary
from doorwalker.sim.report import tables

WORLD_TABLES = (
    tables.endings_table,
    tables.hazards_table,
    tables.rewards_table,
    tables.valves_table,
    tables.gates_table,
    tables.modals_table,
    tables.act_one_table,
)
JOURNEY_TABLES = (tables.legs_table, tables.keepsakes_table, tables.carried_table)
PIPED_WIDTH = 120


def _text(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


@contextmanager
def progress_bar(runs: int, what: str) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number of runs done. The bar shows only if standard error is a terminal."""
    console = Console(stderr=True)
    columns = (
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        printable(what).replace("{", "").replace("[", ""),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=runs)
        yield lambda done: bar.update(task, completed=done)


def show(summary: Summary) -> None:
    """The verdict comes last, where it stays in view."""
    console = Console()
    if not console.is_terminal:
        console.width = PIPED_WIDTH
    if summary.journey:
        shown = [make(summary.journey) for make in JOURNEY_TABLES]
    else:
        shown = [make(world) for world in summary.worlds.values() for make in WORLD_TABLES]
    for table in (*shown, tables.comparison_table(summary)):
        if table and table.rows:
            _show_table(console, table)
    console.print(_text(summary.options.title, "bold"), _text(f"({tables.conditions(summary)})", "dim"))
    for label, figure, remark in tables.headlines(summary):
        console.print(_text(f"{label:13}"), _text(f"{figure:>6} ", "bold"), _text(remark, "dim"))
    for warning in tables.warnings(summary):
        console.print(_text(warning, "yellow"))


def _show_table(console: Console, table: tables.Table) -> None:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for at, column in enumerate(table.columns):
        figures = at >= table.labels
        grid.add_column(_text(column), justify="right" if figures else "left", no_wrap=figures, overflow="fold")
    for row in table.rows:
        grid.add_row(*map(_text, row))
    console.print(_text(table.title, "bold cyan"))
    if table.note:
        console.print(_text(table.note, "dim"))
    console.print(grid)
    console.print()
