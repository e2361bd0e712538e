"""A quick seeded check on the balance in docs/balance.md. The samples are small, so worlds are pooled."""

from statistics import fmean

import pytest
from msgspec.structs import replace

from doorwalker.content.shared import load_shared
from doorwalker.rules.engine import new_run, step
from doorwalker.rules.world import World
from doorwalker.sim.bots import BOTS
from tests.support import WORLD_IDS, built_in


def wins(world, name, runs):
    won = 0
    for seed in range(runs):
        state, bot = new_run(world, f"balance-{seed}"), BOTS[name](str(seed))
        while state.status == "playing":
            step(state, bot.choose(state))
        won += state.status == "won"
    return won


def without_rewards(world):
    cards = tuple(name for name, template in world.templates.items() if not template.is_hazard)
    return World(replace(world.ruleset, withheld=cards))


@pytest.mark.parametrize("world_id", WORLD_IDS)
def test_chance_and_flight_seldom_win(world_id):
    assert wins(built_in(world_id), "random", 30) == 0
    assert wins(built_in(world_id), "flee", 20) <= 2


def test_a_sensible_player_wins_in_every_world_and_loses_some_runs():
    won = [wins(built_in(world_id), "greedy", 4) for world_id in WORLD_IDS]
    assert min(won) > 0 and 0.4 <= fmean(won) / 4 <= 0.88


def test_rewards_are_needed():
    assert fmean(wins(without_rewards(built_in(world_id)), "greedy", 2) for world_id in WORLD_IDS) / 2 <= 0.25


def test_the_last_tier_is_much_harder():
    tier = len(load_shared().tiers)
    assert fmean(wins(built_in(world_id, tier), "greedy", 2) for world_id in WORLD_IDS) / 2 <= 0.35
