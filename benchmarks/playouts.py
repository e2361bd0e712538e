"""Random playouts in actions per lap of the yardstick: list the legal actions, pick one, step."""

import random
import time
from statistics import median

from benchmarks.yardstick import laps_per_second
from doorwalker.content.editions import EDITION, FIRST_EDITION
from doorwalker.content.library import Library
from doorwalker.content.rulesets import build_ruleset
from doorwalker.rules.actions import legal_actions
from doorwalker.rules.engine import new_run, step
from doorwalker.rules.world import World

PAIRS = 5
RUNS = 600
TARGET = 0.22


def actions_per_second(world: World) -> float:
    """In CPU time, with the set-up of each run included."""
    pick, taken = random.Random(0).random, 0
    start = time.process_time()
    for seed in range(RUNS):
        state = new_run(world, seed)
        while actions := legal_actions(state):
            step(state, actions[int(pick() * len(actions))])
            taken += 1
    return taken / (time.process_time() - start)


def main() -> None:
    for folder in (each for edition in (FIRST_EDITION, EDITION) for each in Library(edition=edition).worlds.values()):
        world = World(build_ruleset(folder))
        pairs = [(actions_per_second(world), laps_per_second()) for _ in range(PAIRS)]
        per_lap = median(actions / laps for actions, laps in pairs)
        per_second = median(actions for actions, _ in pairs)
        name = f"{folder.id}, edition {folder.edition}"
        print(f"{name:30} {per_lap:.3f} actions per lap (target {TARGET:.2f}), {per_second:,.0f} a second")


if __name__ == "__main__":
    main()
