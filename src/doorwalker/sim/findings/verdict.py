"""Holding a world's figures against the bands that a fair world keeps to."""

from collections.abc import Iterator

from doorwalker.sim.findings.stats import Interval, wilson
from doorwalker.sim.findings.summary import Record, Summary, WorldDetail
from doorwalker.sim.playing.drafting import AT_RANDOM

WIN_BANDS = {"random": (0, 0.02), "flee": (0, 0.10), "greedy": (0.50, 0.75), "planner": (0.75, 0.95)}
TOO_EASY = {
    "random": "Aimless play wins: give hazards a price for being held.",
    "flee": "Discarding everything wins: give discards a price beyond Energy.",
}
DRAFTING_GAIN, FAMILY_SPREAD = 0.25, 0.12
PICK_BAND = (0.10, 0.70)
CARD_OVERLAP, HAZARD_OVERLAP = 0.50, 0.70
EARLY_LOSSES, EARLY_DAMAGE = 0.15, 1 / 3
TURNS, FINALE_SHARE = (15, 19), 0.5


class Check(Record, frozen=True):
    """`result` is "ok" within the band, "near" if the band is within the figure's 95% interval, and else "off"."""

    name: str
    figure: str
    band: str
    result: str
    advice: str


class Verdict(Record, frozen=True):
    """`fair` unless a check is off. `notes` are worth a look, and fail nothing. `runs` of `planned` were played."""

    world: str
    title: str
    fair: bool
    checks: list[Check]
    notes: list[str]
    runs: int
    planned: int


def _result(value: float, band: Interval, interval: Interval | None = None) -> str:
    if band[0] <= value <= band[1]:
        return "ok"
    return "near" if interval and interval[0] <= band[1] and band[0] <= interval[1] else "off"


def _share(name: str, value: float, band: Interval, advice: str, interval: Interval | None = None) -> Check:
    low, high = band
    words = (
        f"at most {high:.0%}" if not low else f"at least {low:.0%}" if high == 1 else f"{low * 100:.0f} to {high:.0%}"
    )
    figure = f"{value:.0%}" + (f" ({interval[0] * 100:.0f} to {interval[1] * 100:.0f})" if interval else "")
    return Check(name, figure, words, _result(value, band, interval), advice)


def verdict(by_bot: dict[str, Summary], by_drafting: dict[str, Summary]) -> Verdict:
    """On the road, `by_drafting` holds `greedy` with each family forced, and with picks `AT_RANDOM`."""
    greedy = by_bot["greedy"]
    (world,) = greedy.worlds.values()
    checks = [_wins(bot, summary, world) for bot, summary in by_bot.items()]
    troubled = sum(each.stalled + each.faults for each in by_bot.values())
    problems = " ".join(dict.fromkeys(problem for each in by_bot.values() for problem in each.problems))
    checks.append(
        Check(
            "Runs that stall or fault",
            str(troubled),
            "none",
            "off" if troubled else "ok",
            problems or "A run never ended: look for a loop of free moves.",
        )
    )
    if by_drafting:
        checks += _road_checks(greedy, world, by_drafting)
    notes = [
        *world.flags,
        *(f"{name} is {flag}: {why}." for name, r in world.rewards.items() for flag, why in r.flags.items()),
    ]
    fair = all(check.result != "off" for check in checks)
    batches = (*by_bot.values(), *by_drafting.values())
    runs, planned = sum(each.runs for each in batches), sum(each.options.runs for each in batches)
    return Verdict(greedy.options.world, greedy.options.title, fair, checks, notes, runs, planned)


def _wins(bot: str, summary: Summary, world: WorldDetail) -> Check:
    by_damage = sorted(world.hazards, key=lambda name: -world.hazards[name].damage)
    harmless = [name for name in by_damage[::-1] if world.hazards[name].drawn][:2]
    if summary.win_rate < WIN_BANDS[bot][0]:
        advice = f"Too hard. Most damage comes from {' and '.join(by_damage[:2])}."
    else:
        advice = TOO_EASY.get(bot, f"Too easy. Least damage comes from {' and '.join(harmless)}.")
    return _share(f"{bot} wins", summary.win_rate, WIN_BANDS[bot], advice, summary.interval)


def _difference(one: Summary, other: Summary) -> tuple[float, Interval]:
    gap = one.win_rate - other.win_rate
    margin = sum(((each.interval[1] - each.interval[0]) / 2) ** 2 for each in (one, other)) ** 0.5
    return gap, (gap - margin, gap + margin)


def _road_checks(greedy: Summary, world: WorldDetail, by_drafting: dict[str, Summary]) -> Iterator[Check]:
    gain, interval = _difference(greedy, by_drafting[AT_RANDOM])
    yield _share(
        "Drafting beats random picks by",
        gain,
        (DRAFTING_GAIN, 1),
        "Picks matter too little: make the late hazards dearer.",
        interval,
    )
    families = sorted((name for name in by_drafting if name != AT_RANDOM), key=lambda name: by_drafting[name].win_rate)
    if len(families) > 1:
        spread, interval = _difference(by_drafting[families[-1]], by_drafting[families[0]])
        rates = ", ".join(f"{name} {by_drafting[name].win_rate:.0%}" for name in families)
        yield _share("Families differ by", spread, (0, FAMILY_SPREAD), f"When forced: {rates}.", interval)
    picks = {name: r for name, r in world.rewards.items() if r.pick_rate is not None}
    results = {name: _result(r.taken / r.offered, PICK_BAND, wilson(r.taken, r.offered)) for name, r in picks.items()}
    outside = [f"{name} {picks[name].pick_rate:.0%}" for name, result in results.items() if result != "ok"]
    worst = next(result for result in ("off", "near", "ok") if result in (*results.values(), "ok"))
    yield Check(
        "Cards picked 10 to 70% of the time",
        f"{len(picks) - len(outside)} of {len(picks)}",
        "all",
        worst,
        ", ".join(outside) + ".",
    )
    shape, losses = world.shape, world.runs - world.wins
    yield _share("Gained cards that two runs share", shape.card_overlap, (0, CARD_OVERLAP), "Give fewer fixed rewards.")
    yield _share(
        "Hazards that two runs share", shape.hazard_overlap, (0, HAZARD_OVERLAP), "Add side hazards and elites."
    )
    early = sum(act.losses for act in shape.acts[:-1])
    advice = "Make the earlier acts bite."
    yield _share(
        "Losses before the last act", early / max(1, losses), (EARLY_LOSSES, 1), advice, wilson(early, max(1, losses))
    )
    damage = [act.hp_lost for act in shape.acts]
    yield _share("HP lost before the last act", sum(damage[:-1]) / (sum(damage) or 1), (EARLY_DAMAGE, 1), advice)
    turns = shape.turns_to_win or 0
    yield Check(
        "Turns to win",
        f"{turns:.1f}",
        f"{TURNS[0]} to {TURNS[1]}",
        _result(turns, TURNS),
        "Change the number of hazards in the acts.",
    )
    usual = sum(wins for length, wins in shape.finales.items() if 3 <= length <= 5)
    yield _share(
        "Finales of 3 to 5 turns",
        usual / max(1, world.wins),
        (FINALE_SHARE, 1),
        "Change the costs of the Shadows' parts.",
        wilson(usual, max(1, world.wins)),
    )
