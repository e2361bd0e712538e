"""Finding a bot by name: one of ours, or a designer's own class."""

import pkgutil
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from doorwalker.content.problems import quoted, unknown
from doorwalker.rules.actions import Action, legal_actions
from doorwalker.rules.engine import ContentFault
from doorwalker.rules.hidden import resampled
from doorwalker.rules.journey import Boon, Cross, Pack, Route
from doorwalker.rules.rng import streams, word
from doorwalker.rules.state import State
from doorwalker.sim.bots import BOTS


class Player(Protocol):
    def choose(self, state: State) -> Action: ...

    def cross(self, route: Route, pack: Pack, state: State, options: list[Boon]) -> Cross: ...


class BotError(Exception):
    """A bot cannot be found, or cannot play. The message says why."""


def find_bot(name: str) -> Callable[[str], Player]:
    """What makes the bot from its seed. Raises `BotError`."""
    if name in BOTS:
        return BOTS[name]
    if ":" not in name:
        raise BotError(unknown("bot", name, BOTS))
    try:
        return partial(Guest, pkgutil.resolve_name(name))
    except Exception as error:
        raise BotError(f"cannot load the bot {quoted(name)}: {error}") from error


class Guest:
    """A designer's bot. It is shown a copy of the state with the hidden cards resampled, and its answer is checked."""

    def __init__(self, make: Callable[[str], object], seed: str) -> None:
        self._seed = seed
        self._generator = streams(f"guest/{seed}")[0]
        self._bot = self._ask(lambda: make(seed))

    def choose(self, state: State) -> Action:
        action: Action = self._ask(lambda: self._bot.choose(self._guess(state)))
        if action not in legal_actions(state):
            raise BotError(f"on seed {quoted(self._seed)}, the bot chose {action!r}, which is not a legal action")
        return action

    def cross(self, route: Route, pack: Pack, state: State, options: list[Boon]) -> Cross:
        decision = self._ask(lambda: self._bot.cross(route, pack, self._guess(state), options))
        if not isinstance(decision, Cross):
            raise BotError(f"on seed {quoted(self._seed)}, the bot crossed with {decision!r}, which is not a Cross")
        return decision

    def _guess(self, state: State) -> State:
        self._generator, bits = word(self._generator)
        return resampled(state, bits)

    def _ask(self, question: Callable[[], object]) -> Any:
        try:
            return question()
        except ContentFault:
            raise
        except Exception as error:
            raise BotError(f"on seed {quoted(self._seed)}, the bot raised {error!r}") from error
