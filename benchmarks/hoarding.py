"""How `greedy` fares when it is made to shed a card, and to hoard it: `python -m benchmarks.hoarding WORLD CARD`."""

import sys
from statistics import fmean

from doorwalker.content.library import Library
from doorwalker.content.rulesets import build_ruleset
from doorwalker.rules.engine import new_run, step
from doorwalker.rules.reading import cards_in
from doorwalker.rules.world import World
from doorwalker.sim.bots.greedy import GreedyBot, Knowledge
from doorwalker.sim.bots.knowledge import nearest_weights

RUNS = 60
LEANINGS = {"shedding": -0.07, "hoarding": 0.07}  # in log odds, added to the price of each copy


def main(world_id: str, card: str) -> None:
    world = World(build_ruleset(Library().world(world_id)))
    learned, price = nearest_weights(world.ruleset), f"own: {card}"
    for name, leaning in LEANINGS.items():
        knowledge, won, copies = Knowledge({world_id: learned | {price: learned[price] + leaning}}), 0, []
        for seed in (f"0-{number}" for number in range(RUNS)):
            state, bot = new_run(world, seed), GreedyBot(seed, knowledge)
            while state.status == "playing":
                step(state, bot.choose(state))
            won += state.status == "won"
            copies.append(sum(each.name == card for each in cards_in(state, "owned")))
        print(f"{name}: wins {won / RUNS:.0%} of {RUNS}, and ends with {fmean(copies):.1f} copies of {card}")


if __name__ == "__main__":
    main(*sys.argv[1:])
