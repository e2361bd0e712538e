"""From a batch's totals to its summary."""

from collections import Counter
from typing import Any

from msgspec.structs import asdict

from doorwalker.rules.journey import Rest, TakeKeepsake
from doorwalker.sim.counting.tally import Results, Tally
from doorwalker.sim.findings.stats import paired, ratio, wilson
from doorwalker.sim.findings.summary import Comparison, Difference, Figures, Journey, Leg, Options, Perk, Summary
from doorwalker.sim.findings.worlds import world_detail
from doorwalker.sim.playing.experiment import Experiment, Variant


def summarise(experiment: Experiment, results: Results, options: Options, titles: dict[str, str]) -> Summary:
    """`results` holds at least one run, and `titles` each world's by its id."""
    tally, setup = results.tally, experiment.setup
    changes = {variant: _difference(variant, results.pairs[variant]) for variant in experiment.variants}
    effects = {name: change for (kind, name), change in changes.items() if kind != "against"}
    compared = (
        Comparison(name, _figures(results.against), change)
        for (kind, name), change in changes.items()
        if kind == "against"
    )
    return Summary(
        **asdict(_figures(tally)),
        options=options,
        interrupted=results.runs < options.runs,
        examples=tally.examples,
        problems=tally.faults,
        against=next(compared, None),
        journey=_journey(experiment, tally, effects) if setup.is_journey else None,
        worlds={
            world_id: world_detail(
                titles[world_id], tally.worlds[world_id], inventory, {} if setup.is_journey else effects
            )
            for world_id, inventory in setup.inventories.items()
            if world_id in tally.worlds
        },
    )


def _figures(tally: Tally) -> Figures:
    totals, runs = tally.totals, tally.totals["runs"]
    return Figures(
        runs=runs,
        wins=totals["wins"],
        win_rate=totals["wins"] / runs,
        interval=wilson(totals["wins"], runs),
        stalled=totals["stalled"],
        faults=totals["faults"],
        broken_invariants=totals["broken"],
        mean_turns=totals["turns"] / runs,
        cluster_rate=totals["clustered"] / runs,
        actions=totals["actions"],
        cpu_seconds=tally.cpu_seconds,
    )


def _difference(variant: Variant, pairs: Counter[tuple[bool, bool]]) -> Difference:
    """With the thing less without it. Only a Keepsake is something that the variant has and the setup lacks."""
    gained, lost, runs = pairs[True, False], pairs[False, True], pairs.total()
    if variant[0] == "keepsake":
        gained, lost = lost, gained
    return Difference((gained - lost) / runs, paired(gained, lost, runs), gained, lost)


def _journey(experiment: Experiment, tally: Tally, effects: dict[str, Difference]) -> Journey:
    legs = [
        Leg(
            at + 1,
            world,
            n["reached"],
            n["survived"],
            n["survived"] / n["reached"],
            wilson(n["survived"], n["reached"]),
            ratio(n["carriedPlays"], n["plays"]),
        )
        for (at, world), n in sorted(tally.legs.items())
    ]
    last_leg = experiment.setup.routes[0].length - 1
    last = sum((n for (at, _), n in tally.legs.items() if at == last_leg), Counter[Any]())
    return Journey(
        legs=legs,
        keepsakes={
            key: _boon(keepsake.name, tally.boons[TakeKeepsake(key)], effects.get(key))
            for key, keepsake in experiment.setup.routes[0].keepsakes.items()
        },
        rest=_boon("Rest", tally.boons[Rest()], None),
        removed=_ranked(tally.left),
        carried=_ranked(tally.carried),
        carried_play_rate=ratio(last["carriedPlays"], last["plays"]),
    )


def _boon(name: str, counts: Counter[Any], effect: Difference | None) -> Perk:
    taken, passed = counts["taken"], counts["passed"]
    won_taken, won_passed = ratio(counts["taken", "wins"], taken), ratio(counts["passed", "wins"], passed)
    return Perk(name, taken + passed, taken, ratio(taken, taken + passed), won_taken, won_passed, effect)


def _ranked(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted((+counts).items(), key=lambda item: (-item[1], item[0])))
