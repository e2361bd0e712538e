"""Tables with their previews, kept for the last few positions, and worked out ahead for a move that is likely."""

from contextlib import suppress
from functools import lru_cache

from doorwalker.rules import saving
from doorwalker.rules.actions import Action
from doorwalker.rules.engine import IllegalAction, apply
from doorwalker.rules.state import State
from doorwalker.rules.world import World
from doorwalker.view.table import Table, table_view


@lru_cache(maxsize=32)
def _table_of_saved(world: World, saved: bytes) -> Table:
    return table_view(saving.decode_state(saved, world))


def table_with_previews(state: State) -> Table:
    return _table_of_saved(state.world, saving.encode(state))


def prepare_table(state: State, action: Action) -> None:
    """Even a refusal could tell of something hidden, so nothing comes back."""
    with suppress(IllegalAction):
        table_with_previews(apply(state, action)[0])
