"""What `import doorwalker` offers: the engine's own names, and three conveniences on top of them."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path

from doorwalker.content.library import Library, data_folder, read_source
from doorwalker.content.problems import ContentError as ContentError
from doorwalker.content.rulesets import build_ruleset
from doorwalker.rules import rng, text
from doorwalker.rules.actions import Action as Action
from doorwalker.rules.actions import Activate as Activate
from doorwalker.rules.actions import Choose as Choose
from doorwalker.rules.actions import Discard as Discard
from doorwalker.rules.actions import EndTurn as EndTurn
from doorwalker.rules.actions import Play as Play
from doorwalker.rules.actions import legal_actions as legal_actions
from doorwalker.rules.actions import refusal
from doorwalker.rules.costs import discard_price as discard_price
from doorwalker.rules.costs import effective_cost as effective_cost
from doorwalker.rules.engine import IllegalAction as IllegalAction
from doorwalker.rules.engine import apply as apply
from doorwalker.rules.engine import new_run as new_run
from doorwalker.rules.hidden import resampled
from doorwalker.rules.state import State as State
from doorwalker.rules.world import World as World
from doorwalker.view.preview import title_of

MAX_RUN_ACTIONS = 10_000


def load_world(world: str | PathLike[str], tier: int = 0) -> World:
    """An installed world by its id, or the one in a folder or a zip. Raises `ContentError`."""
    folder = Library((), data_folder()).world_or_folder(world) if isinstance(world, str) else read_source(Path(world))
    return World(build_ruleset(folder, tier))


def describe(state: State, action: Action) -> str:
    """A legal action in words. Raises `IllegalAction`."""
    if reason := refusal(state, action):
        raise IllegalAction(reason)
    return text.plain(title_of(state, action))


def play_run(world: World, bot: Callable[[State], Action], seed: str | int = 0) -> State:
    """The state that a bot's run ends in. The bot is shown only guesses, in which all that is hidden is drawn afresh.

    A run that a world lets go on for `MAX_RUN_ACTIONS` is returned while still "playing".
    """
    state, generator = new_run(world, seed), rng.streams(f"guesses/{seed}")[0]
    for _ in range(MAX_RUN_ACTIONS):
        if state.status != "playing":
            break
        generator, roll = rng.word(generator)
        state, _events = apply(state, bot(resampled(state, roll)))
    return state
