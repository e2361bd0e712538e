"""The summary as words and tables of plain text, ready for any medium."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from doorwalker.rules.language.standing import HOOK_WORDING
from doorwalker.rules.step import Place
from doorwalker.sim.findings.stats import Interval, ratio
from doorwalker.sim.findings.summary import Comparison, Difference, Figures, Journey, Summary, WorldDetail
from doorwalker.sim.findings.verdict import Verdict
from doorwalker.sim.playing.play import ACTION_LIMIT

ENDINGS = {
    "door": "Through the Door",
    "damage": "Damage",
    "discard": "Price of a discard",
    "overwhelmed": "Overwhelmed",
    "collapse": "Collapse",
    "stalled": "Stalled",
    "fault": "Content fault",
}
PLACES: dict[Place, str] = {"trigger": "by a standing rule", **dict(HOOK_WORDING.items())}
NO_VALUE = "-"
PROBLEMS_SHOWN = 10


class Table(Struct, frozen=True):
    """The first `labels` columns hold words, and the rest figures."""

    title: str
    note: str
    columns: list[str]
    rows: list[list[str]]
    labels: int = 1
    wide: bool = False


def percent(rate: float | None, digits: int = 0) -> str:
    return NO_VALUE if rate is None else f"{rate:.{digits}%}"


def _share(part: int, whole: int) -> str:
    return percent(ratio(part, whole))


def _mean(value: float | None) -> str:
    return NO_VALUE if value is None else f"{value:.1f}"


def span(interval: Interval) -> str:
    return f"{interval[0] * 100:.1f} to {interval[1]:.1%}"


def points(change: Difference | None) -> str:
    if change is None:
        return NO_VALUE
    return f"{change.difference * 100:+.1f} ({change.interval[0] * 100:+.1f} to {change.interval[1] * 100:+.1f})"


def conditions(summary: Summary) -> str:
    options = summary.options
    parts = [f"{options.bot} bot", f"seed {options.seed}", f"tier {options.tier}", f"{options.deck} deck"]
    parts += [f"with {keepsake}" for keepsake in options.keepsakes]
    return ", ".join(parts + ["no rewards"] * (not options.rewards) + ["invariants checked"] * options.invariants)


def headlines(figures: Figures) -> list[tuple[str, str, str]]:
    """A label, a figure and a remark on it."""
    wins = f"{figures.wins:,} of {figures.runs:,}; 95% interval {span(figures.interval)}"
    return [
        ("Win rate", percent(figures.win_rate, 1), wins),
        (
            "Mean turns",
            f"{figures.mean_turns:.1f}",
            f"{figures.actions:,} actions in {figures.cpu_seconds:.1f} s of CPU",
        ),
        ("Cluster rate", percent(figures.cluster_rate, 1), "two cards bore one applied keyword, discounts aside"),
        ("Stalled", f"{figures.stalled:,}", f"and {figures.faults:,} ended by a content fault"),
    ]


def warnings(summary: Summary) -> Iterator[str]:
    if summary.interrupted:
        yield f"Interrupted: these are the first {summary.runs:,} of {summary.options.runs:,} runs."
    if summary.stalled:
        yield f"Stalled after {ACTION_LIMIT:,} actions: {summary.stalled:,}, first run {summary.examples['stalled']}."
    for problem, number in islice(summary.problems.items(), PROBLEMS_SHOWN):
        yield f"Run {number}: {problem}"
    for world in summary.worlds.values():
        yield from world.flags
        for name, reward in world.rewards.items():
            yield from (f"{name} is {flag}: {reason}." for flag, reason in reward.flags.items())


def verdict_lines(verdict: Verdict) -> Iterator[str]:
    names, figures = (max(len(getattr(check, part)) for check in verdict.checks) for part in ("name", "figure"))
    for check in verdict.checks:
        yield f"{check.result:5} {check.name:{names}}  {check.figure:{figures}}  {check.band}"
    looks = [f"{check.name}: {check.advice}" for check in verdict.checks if check.result != "ok"] + verdict.notes
    yield from ["", "Worth a look:", *(f"- {line}" for line in looks)] if looks else ()
    off, near = (sum(check.result == result for check in verdict.checks) for result in ("off", "near"))
    doubt = f" {near} more may be: a larger --scale will tell." * bool(near)
    yield ""
    if verdict.runs < verdict.planned:
        yield f"There was time for {verdict.runs:,} of {verdict.planned:,} runs. --scale 1 plays them all."
    ruling = "fair" if verdict.fair else "not fair yet"
    yield f"{verdict.title} is {ruling}: {off} of {len(verdict.checks)} checks are off.{doubt}"


def versions(summary: Summary, against: Comparison) -> list[tuple[str, Figures]]:
    return [("This version", summary), (against.name, against.figures)]


def comparison_table(summary: Summary) -> Table | None:
    if not (against := summary.against):
        return None
    low, high = against.change.interval
    verdict = "is easier" if low > 0 else "is harder" if high < 0 else "is not clearly easier or harder"
    note = (
        f"This version {verdict}: {points(against.change)} points of win rate on the same seeds. "
        f"It alone won {against.change.gained:,}, and the other alone {against.change.lost:,}."
    )
    rows = [
        [name, percent(f.win_rate, 1), span(f.interval), _mean(f.mean_turns), percent(f.cluster_rate)]
        + [f"{f.stalled:,}", f"{f.faults:,}"]
        for name, f in versions(summary, against)
    ]
    return Table("Comparison", note, ["Version", "Wins", "Interval", "Turns", "Cluster", "Stalled", "Faults"], rows)


def legs_table(journey: Journey) -> Table:
    rows = [
        [f"{leg.leg}. {leg.world}", f"{leg.reached:,}", percent(leg.survival_rate, 1), span(leg.interval)]
        + [percent(leg.carried_play_rate)]
        for leg in journey.legs
    ]
    note = "Of the Journeys that reached each leg. Carried: the plays that were of cards gained in earlier worlds."
    if journey.carried_play_rate is not None:
        note += f" Over the whole of the last leg that is {percent(journey.carried_play_rate)}."
    return Table("Legs", note, ["Leg", "Reached", "Survived", "Interval", "Carried"], rows)


def keepsakes_table(journey: Journey) -> Table:
    note = "Journeys won after taking it or passing it over. Effect: points of win rate from holding it from the start."
    rows = [
        [b.name, f"{b.offered:,}", f"{b.taken:,}", *map(percent, (b.pick_rate, b.win_rate_taken, b.win_rate_passed))]
        + [points(b.effect)]
        for b in (*journey.keepsakes.values(), journey.rest)
    ]
    columns = ["Perk", "Offered", "Taken", "Pick", "If taken", "If passed", "Effect"]
    return _without_blank_columns(
        Table("Keepsakes", note, columns, rows, wide=any(b.effect for b in journey.keepsakes.values()))
    )


def carried_table(journey: Journey) -> Table:
    names = journey.carried | journey.removed
    rows = [[name, f"{journey.carried.get(name, 0):,}", f"{journey.removed.get(name, 0):,}"] for name in names]
    return Table("Behind the Door", "Cards carried on, and cards left behind.", ["Card", "Carried", "Left"], rows)


def endings_table(world: WorldDetail) -> Table:
    acts = world.endings_by_act
    rows = [
        [label, f"{runs:,}", _share(runs, world.runs), *(f"{act.get(ending, 0):,}" for act in acts)]
        for ending, label in ENDINGS.items()
        if (runs := world.endings.get(ending))
    ]
    columns = ["Ending", "Runs", "Share", *(f"Act {at + 1}" for at in range(len(acts)))]
    return Table("How runs end", "", columns, rows)


def hazards_table(world: WorldDetail) -> Table:
    note = "Shares of the copies drawn. Held: in hand at the end of a turn. Damage is of all copies, with discards' HP."
    rows = [
        [name + origin, f"{f.drawn:,}", *(_share(n, f.drawn) for n in (f.cleared, f.discarded, f.held))]
        + ([f"{h.damage:,}", f"{h.kills:,}"] if f is h.dealt or not h.dealt.drawn else ["", ""])
        for name, h in world.hazards.items()
        for origin, f in (("", h.dealt), (" (spawned)", h.spawned))
        if f.drawn or (f is h.dealt and not h.drawn)
    ]
    return Table("Hazards", note, ["Hazard", "Drawn", "Cleared", "Discarded", "Held", "Damage", "Kills"], rows)


def rewards_table(world: WorldDetail) -> Table:
    note = "Pick: taken when offered. Play: played when drawn."
    if weighed := any(reward.effect for reward in world.rewards.values()):
        note += " Effect: the points of win rate that it adds, found by withholding it on the same seeds."
    rows = [
        [name, *(f"{n:,}" for n in (r.offered, r.taken, r.passed)), percent(r.pick_rate), f"{r.gained:,}"]
        + [percent(r.play_rate), points(r.effect)]
        for name, r in world.rewards.items()
    ]
    columns = ["Reward", "Offered", "Taken", "Passed", "Pick", "Gained", "Play", "Effect"]
    return _without_blank_columns(Table("Rewards", note, columns, rows, wide=weighed))


def cards_table(world: WorldDetail) -> Table:
    rows = [[name, f"{c.drawn:,}", f"{c.played:,}", percent(c.play_rate)] for name, c in world.cards.items()]
    return Table("Other player cards", "", ["Card", "Drawn", "Played", "Play"], rows)


def valves_table(world: WorldDetail) -> Table:
    note = "Used: of the turns in hand on such a board. Then means for one play; relief is the fall in hazards' costs."
    rows = [
        [name, label, f"{board.plays:,}", _share(board.plays, board.chances)]
        + [*map(_mean, (board.progress, board.stripped, board.relief, board.cleared))]
        for card, valve in world.valves.items()
        for name, label, board in ((card, ", ".join(valve.keywords), valve.marked), ("", "calm", valve.calm))
    ]
    columns = ["Valve", "Board", "Plays", "Used", "Progress", "Strips", "Relief", "Clears"]
    return Table("Valves", note, columns, rows, labels=2)


def gates_table(world: WorldDetail) -> Table:
    rows = [[g.card, PLACES[g.place], g.keyword or "Progress", f"{g.fired:,}", f"{g.guarded:,}"] for g in world.gates]
    return Table("Gates", "", ["Card", "When", "On", "Fired", "Guarded"], rows, labels=3)


def modals_table(world: WorldDetail) -> Table:
    rows = [
        ["" if at else f"{modal.card}, {PLACES[modal.place]}", branch, f"{taken:,}", _share(taken, sum(modal.taken))]
        for modal in world.modals
        for at, (branch, taken) in enumerate(zip(modal.branches, modal.taken, strict=True))
    ]
    return Table("Choices", "", ["Card", "Branch", "Taken", "Share"], rows, labels=2, wide=True)


def act_one_table(world: WorldDetail) -> Table:
    widest = max(map(len, world.act_one_peak.values()), default=0)
    rows = [
        [keyword, *(f"{runs:,}" for runs in peaks + [0] * (widest - len(peaks)))]
        for keyword, peaks in world.act_one_peak.items()
    ]
    note = "Runs, by the most cards that bore the applied keyword at once before Act 2 began."
    return Table("Act 1 peak", note, ["Keyword", *map(str, range(widest))], rows)


def _without_blank_columns(table: Table) -> Table:
    kept = [at for at in range(len(table.columns)) if not at or any(row[at] != NO_VALUE for row in table.rows)]
    rows = [[row[at] for at in kept] for row in table.rows]
    return replace(table, columns=[table.columns[at] for at in kept], rows=rows)
