"""Random runs with the invariants on, over every world, tier, starter deck and Keepsake. Fails on any fault.

Give a number of runs to play other than 100,000.
"""

import os
import sys
from collections import Counter

from doorwalker.content.library import Library
from doorwalker.content.rulesets import build_ruleset
from doorwalker.content.shared import load_shared
from doorwalker.rules.journey import Route
from doorwalker.sim.counting.batch import run_batch
from doorwalker.sim.playing.experiment import Experiment, Setup


def main(runs: int) -> int:
    shared, worlds = load_shared(), list(Library().worlds.values())
    held = [(), *((keepsake,) for keepsake in shared.keepsakes)]
    totals: Counter[str] = Counter()
    for at, folder in enumerate(worlds):
        routes = [
            Route((build_ruleset(folder, tier, deck, keepsakes),))
            for tier in range(len(shared.tiers) + 1)
            for deck in shared.starter.decks
            for keepsakes in held
        ]
        experiment = Experiment(Setup(routes), "random", invariants=True)
        tally = run_batch(experiment, len(range(at, runs, len(worlds))), os.cpu_count() or 1).tally
        totals += tally.totals
        for fault, number in tally.faults.items():
            print(f"{folder.id}, run {number}: {fault}")
    verdict = "{runs:,} runs, {actions:,} actions: {broken} broke an invariant, {faults} met a fault, {stalled} stalled"
    print(verdict.format_map(totals))
    return int(totals["runs"] < runs or any(totals[trouble] for trouble in ("broken", "faults", "stalled")))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 100_000))
