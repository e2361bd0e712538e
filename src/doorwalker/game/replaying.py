"""Working a run's past out from its seed and moves, for runs that were saved without a record of it."""

from doorwalker.game.past import Snapshot
from doorwalker.game.run_content import RunContent
from doorwalker.rules import journey
from doorwalker.rules.actions import Action
from doorwalker.rules.engine import apply
from doorwalker.rules.journey import Cross
from doorwalker.view.log import beats

Move = Action | Cross


def replayed(content: RunContent, seed: str, moves: list[Move]) -> list[Snapshot]:
    """The deal, then a snapshot for each move, under today's rules. Raises `IllegalAction`."""
    loadout = journey.first_loadout(content.route)
    state, events = content.open_leg(loadout, seed)
    snapshots = [Snapshot(loadout, state, beats(events))]
    for move in moves:
        if isinstance(move, Cross):
            loadout = journey.cross(content.route, loadout, state, seed, move)
            state, events = content.open_leg(loadout, seed)
        else:
            state, events = apply(state, move)
        snapshots.append(Snapshot(loadout, state, beats(events)))
    return snapshots
