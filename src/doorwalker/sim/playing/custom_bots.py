"""Finding a bot by name: one of ours, or a designer's own."""

import pkgutil
from collections.abc import Callable
from functools import partial
from typing import Any

from doorwalker.content.problems import quoted, unknown
from doorwalker.rules.actions import Action, legal_actions
from doorwalker.rules.engine import ContentFault
from doorwalker.rules.state import State
from doorwalker.sim.bots import BOTS, BotMaker, Knowledge
from doorwalker.sim.bots.greedy import UNSTUDIED, GreedyBot


class BotError(Exception):
    """A bot cannot be found, or cannot play. The message says why."""


def find_bot(name: str) -> BotMaker:
    """What makes the bot from its seed. Raises `BotError`."""
    if name in BOTS:
        return BOTS[name]
    if ":" not in name:
        raise BotError(unknown("bot", name, BOTS))
    try:
        return partial(CustomBot, pkgutil.resolve_name(name))
    except Exception as error:
        raise BotError(f"cannot load the bot {quoted(name)}: {error}") from error


class CustomBot(GreedyBot):
    """A function from a state to an action, or a class that is made from the seed and has such a `choose`.

    Like any bot it sees only guesses at what is hidden. A Journey's interludes are left to the greedy bot.
    """

    def __init__(self, written: Any, seed: str, knowledge: Knowledge = UNSTUDIED) -> None:
        super().__init__(seed, knowledge)
        self._on_seed = f"on seed {quoted(seed)}, the bot"
        self._choose = self._ask(lambda: written(seed).choose if isinstance(written, type) else written)

    def _act(self, guess: State) -> Action:
        legal, action = legal_actions(guess), self._ask(lambda: self._choose(guess))
        if action not in legal:
            raise BotError(f"{self._on_seed} chose {action!r}, which is not a legal action")
        return legal[legal.index(action)]

    def _ask(self, question: Callable[[], object]) -> Any:
        try:
            return question()
        except ContentFault:
            raise
        except Exception as error:
            raise BotError(f"{self._on_seed} raised {error!r}") from error
