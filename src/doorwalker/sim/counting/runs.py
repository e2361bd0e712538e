"""Playing some of an experiment's runs and counting what happened."""

import time
from collections.abc import Callable

from doorwalker.sim.counting.observer import Observer
from doorwalker.sim.counting.tally import Results, Tally, WorldTally
from doorwalker.sim.playing.experiment import Experiment, Setup
from doorwalker.sim.playing.invariants import BrokenInvariant, Census
from doorwalker.sim.playing.play import Run, play_run


def measure(experiment: Experiment, numbers: range, stopped: Callable[[], bool] = lambda: False) -> Results | None:
    """The totals of those runs and their variants, or None if it was stopped first. Raises `BotError`."""
    results = Results()
    for number in numbers:
        if stopped():
            return None
        won = _count_run(experiment, experiment.setup, number, results.tally)
        for variant, setup in experiment.variants.items():
            if stopped():
                return None
            if variant[0] == "against":
                also_won = _count_run(experiment, setup, number, results.against)
            else:
                also_won = play_run(experiment, setup, number).won
            results.pairs[variant][won, also_won] += 1
    return results


def _count_run(experiment: Experiment, setup: Setup, number: int, tally: Tally) -> bool:
    start = time.process_time()
    run = play_run(experiment, setup, number)
    tally.cpu_seconds += time.process_time() - start

    clustered = broken = False
    for position, leg in enumerate(run.legs):
        world_id = leg.world.ruleset.world_id
        if world_id not in tally.worlds:
            tally.worlds[world_id] = WorldTally()
        observer = Observer(tally.worlds[world_id], setup.inventories[world_id], number)
        try:
            observer.replay(leg, Census() if experiment.invariants else None)
        except BrokenInvariant as breach:
            broken = True
            tally.faults.setdefault(f"An invariant broke: {breach}", number)
        clustered |= observer.clustered
        tally.totals.update(actions=len(leg.actions), turns=observer.turn)
        tally.legs[position, world_id].update(observer.plays, reached=1, survived=int(leg.won))

    last = run.legs[-1]
    tally.totals.update(runs=1, wins=int(run.won), clustered=int(clustered), broken=int(broken))
    tally.totals.update(stalled=int(last.ending == "stalled"), faults=int(last.ending == "fault"))
    tally.examples.setdefault(last.ending, number)
    if last.fault:
        tally.faults.setdefault(last.fault, number)
    _count_interludes(run, tally)
    return run.won


def _count_interludes(run: Run, tally: Tally) -> None:
    for interlude in run.interludes:
        tally.carried.update(interlude.decision.carry)
        tally.left.update(interlude.left)
        for boon in interlude.options:
            outcome = "taken" if boon == interlude.decision.boon else "passed"
            tally.boons[boon].update({outcome: 1, (outcome, "wins"): int(run.won)})
