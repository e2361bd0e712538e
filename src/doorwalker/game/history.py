"""A run's past, worked out from its seed and moves. The log, the summary, feats and replays all read it."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from doorwalker.game.run import Move, Run
from doorwalker.rules import journey
from doorwalker.rules.engine import IllegalAction, apply
from doorwalker.rules.events import Event
from doorwalker.rules.journey import Cross, Loadout
from doorwalker.rules.state import State


class Moment(Struct, frozen=True):
    """A state, and the events that led to it."""

    pack: Loadout
    state: State
    events: list[Event]


def _replay(run: Run, pack: Loadout, moves: list[Move]) -> Iterator[Moment]:
    """Stops early if a later release's rules refuse an old move. The run itself goes on from its snapshot."""
    edition, seed = run.edition, run.saved.start.seed
    with suppress(IllegalAction):
        state, events = edition.open_leg(pack, seed)
        yield Moment(pack, state, events)
        for move in moves:
            if isinstance(move, Cross):
                pack = journey.cross(edition.route, pack, state, seed, move)
                state, events = edition.open_leg(pack, seed)
            else:
                state, events = apply(state, move)
            yield Moment(pack, state, events)


def whole_run(run: Run) -> list[Moment]:
    """The deal, then one moment for each move."""
    return list(_replay(run, journey.first_loadout(run.edition.route), run.saved.moves))


def leg_moves(run: Run) -> list[Move]:
    moves = run.saved.moves
    return moves[max((at + 1 for at, move in enumerate(moves) if isinstance(move, Cross)), default=0) :]


def this_leg(run: Run) -> list[Moment]:
    return list(_replay(run, run.saved.pack, leg_moves(run)))
