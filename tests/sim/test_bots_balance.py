"""A quick seeded check on the balance in docs/balance.md. Bands are the targets, widened for the small samples."""

from functools import cache

import pytest
from msgspec.structs import replace

from doorwalker.content.shared import load_shared
from doorwalker.rules.engine import new_run, step
from doorwalker.rules.world import World
from doorwalker.sim.bots import BOTS
from tests.support import WORLD_IDS, built_in

pytestmark = pytest.mark.parametrize("world_id", WORLD_IDS)


@cache
def win_rate(world, name="greedy", runs=30):
    wins = 0
    for seed in range(runs):
        state, bot = new_run(world, f"balance-{seed}"), BOTS[name](str(seed))
        while state.status == "playing":
            step(state, bot.choose(state))
        wins += state.status == "won"
    return wins / runs


def test_chance_and_flight_seldom_win(world_id):
    assert win_rate(built_in(world_id), "random") <= 0.02
    assert win_rate(built_in(world_id), "flee") <= 0.10


def test_a_sensible_player_wins_some_runs_and_loses_others(world_id):
    assert 0.35 <= win_rate(built_in(world_id)) <= 0.90


def test_rewards_are_needed(world_id):
    world = built_in(world_id)
    cards = tuple(name for name, template in world.templates.items() if not template.is_hazard)
    assert win_rate(World(replace(world.ruleset, withheld=cards))) <= win_rate(world) - 0.20


def test_the_last_tier_is_much_harder(world_id):
    assert win_rate(built_in(world_id, len(load_shared().tiers)), runs=20) <= win_rate(built_in(world_id)) / 2
