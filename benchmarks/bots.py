"""How often `greedy` and the planner win each edition's worlds, and the CPU time of one run.

Give editions to play only those.
"""

import sys
import time

from doorwalker.content.editions import EDITION, FIRST_EDITION
from doorwalker.content.library import Library
from doorwalker.content.rulesets import build_ruleset
from doorwalker.rules.engine import new_run, step
from doorwalker.rules.world import World
from doorwalker.sim.bots import BOTS

RUNS = {"greedy": 200, "planner": 100}


def wins(world: World, bot_name: str, runs: int) -> int:
    won = 0
    for seed in (f"0-{number}" for number in range(runs)):
        state, bot = new_run(world, seed), BOTS[bot_name](seed)
        while state.status == "playing":
            step(state, bot.choose(state))
        won += state.status == "won"
    return won


def main(editions: list[int]) -> None:
    for folder in (each for edition in editions for each in Library(edition=edition).worlds.values()):
        world = World(build_ruleset(folder))
        for bot_name, runs in RUNS.items():
            start = time.process_time()
            rate = wins(world, bot_name, runs) / runs
            seconds = (time.process_time() - start) / runs
            print(f"{folder.id}, edition {folder.edition}: {bot_name} wins {rate:.0%} of {runs}, {seconds:.3f} s a run")


if __name__ == "__main__":
    main([int(each) for each in sys.argv[1:]] or [FIRST_EDITION, EDITION])
