"""Players for the simulator and the Hint. They know no card, world or kind of effect, and never see what is hidden."""

from typing import Protocol

from doorwalker.sim.bots.base import Bot
from doorwalker.sim.bots.baselines import FleeBot, RandomBot
from doorwalker.sim.bots.greedy import GreedyBot, Knowledge
from doorwalker.sim.bots.planner import PlannerBot

__all__ = ["BOTS", "Bot", "BotMaker", "Knowledge"]


class BotMaker(Protocol):
    """Takes the bot's own seed. Make a new bot for each run."""

    def __call__(self, seed: str, knowledge: Knowledge = ..., /) -> Bot: ...


BOTS: dict[str, BotMaker] = {"random": RandomBot, "flee": FleeBot, "greedy": GreedyBot, "planner": PlannerBot}
