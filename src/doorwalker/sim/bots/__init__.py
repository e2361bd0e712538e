"""Players for the simulator and the Hint. They know no card or world by name, and never see what is hidden."""

from collections.abc import Callable

from doorwalker.sim.bots.base import Bot
from doorwalker.sim.bots.baselines import FleeBot, RandomBot
from doorwalker.sim.bots.greedy import GreedyBot
from doorwalker.sim.bots.planner import PlannerBot

__all__ = ["BOTS", "Bot"]

# Each takes the bot's own seed. Make a new bot for each run.
BOTS: dict[str, Callable[[str], Bot]] = {
    "random": RandomBot,
    "flee": FleeBot,
    "greedy": GreedyBot,
    "planner": PlannerBot,
}
