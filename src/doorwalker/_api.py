"""What `import doorwalker` offers: the engine's own names, and a few conveniences on top of them."""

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
from doorwalker.rules.engine import open_run, step
from doorwalker.rules.hidden import resampled
from doorwalker.rules.state import State as State
from doorwalker.rules.world import World as World
from doorwalker.view.preview import title_of

MAX_RUN_ACTIONS = 10_000


def load_world(world: str | PathLike[str], tier: int = 0) -> World:
    """An installed world by its id, or the one in a folder or a zip. Raises `ContentError`."""
    folder = Library((), data_folder()).world_or_folder(world) if isinstance(world, str) else read_source(Path(world))
    return World(build_ruleset(folder, tier))


def new_run(world: World, seed: str | int = 0, setting_out: bool = False) -> State:
    """A run on turn 1. Any choice that comes before it gets its first option, unless `setting_out` leaves it open."""
    state, _ = open_run(world, str(seed))
    while state.choice and not state.turn and not setting_out:
        step(state, Choose(0))
    return state


def describe(state: State, action: Action) -> str:
    """A legal action in words. Raises `IllegalAction`."""
    if reason := refusal(state, action):
        raise IllegalAction(reason)
    return text.plain(title_of(state, action))


def play_run(world: World, bot: Callable[[State], Action], seed: str | int = 0) -> State:
    """The state that a bot's run ends in. The bot is shown only guesses, in which all that is hidden is drawn afresh.

    A run that a world lets go on for `MAX_RUN_ACTIONS` is returned while still "playing".
    """
    state, generator = new_run(world, seed, setting_out=True), rng.streams(f"guesses/{seed}")[0]
    for _ in range(MAX_RUN_ACTIONS):
        if state.status != "playing":
            break
        generator, roll = rng.word(generator)
        state, _events = apply(state, bot(resampled(state, roll)))
    return state
