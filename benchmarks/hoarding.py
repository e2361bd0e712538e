"""How `greedy` fares when it is made to shed a card, and to hoard it: `python -m benchmarks.hoarding WORLD CARD`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from doorwalker.content.library import Library
from doorwalker.content.rulesets import build_ruleset
from doorwalker.rules.engine import new_run, step
from doorwalker.rules.reading import cards_in
from doorwalker.rules.world import World
from doorwalker.sim.bots.greedy import GreedyBot, Knowledge
from doorwalker.sim.bots.knowledge import nearest_weights

RUNS = 200
LEANINGS = {"shedding": -0.07, "hoarding": 0.07}  # in log odds, added to the price of each copy


def outcome(world_id: str, card: str, name: str) -> str:
    world = World(build_ruleset(Library().world(world_id)))
    learned, price = nearest_weights(world.ruleset), f"own: {card}"
    knowledge, won, copies = Knowledge({world_id: learned | {price: learned[price] + LEANINGS[name]}}), 0, []
    for seed in (f"20-{number}" for number in range(RUNS)):
        state, bot = new_run(world, seed), GreedyBot(seed, knowledge)
        while state.status == "playing":
            step(state, bot.choose(state))
        won += state.status == "won"
        copies.append(sum(each.name == card for each in cards_in(state, "owned")))
    return f"{name}: wins {won / RUNS:.0%} of {RUNS}, and ends with {fmean(copies):.1f} copies of {card}"


def main(world_id: str, card: str) -> None:
    with ProcessPoolExecutor(len(LEANINGS)) as pool:
        print(*pool.map(partial(outcome, world_id, card), LEANINGS), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
