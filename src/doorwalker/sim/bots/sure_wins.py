"""Looking through every way to play a turn for one that wins whatever is hidden."""

from collections.abc import Callable, Hashable, Iterator
from heapq import heappop, heappush
from itertools import count

from doorwalker.rules.actions import END_TURN, legal_actions
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.hidden import resampled
from doorwalker.rules.state import State
from doorwalker.sim.bots.positions import like_moves, position, try_move
from doorwalker.sim.bots.search import Plan

GUESSES = 6


def sure_win(guess: State, must_stop: Callable[[], bool]) -> Plan | None:
    """Lines that have come nearest to clearing a hazard go first, in turn with the shortest."""
    return next((plan for plan in _wins(guess, must_stop) if _always_wins(guess, plan)), None)


def _wins(root: State, must_stop: Callable[[], bool]) -> Iterator[Plan]:
    order, seen, done = count(), set[Hashable](), set[int]()
    queues: tuple[list[tuple[float, int, Plan, State]], ...] = ([(0, -1, (), root)], [])
    while any(queues) and not must_stop():
        _, number, plan, state = heappop(queues[len(done) % 2] or queues[0] or queues[1])
        if number in done:
            continue
        done.add(number)
        for action in (*dict(reversed(list(like_moves(state)))).values(), *([] if state.choice else [END_TURN])):
            if must_stop() or not (tried := try_move(state, action)):
                continue
            after = tried[0]
            if after.status == "won":
                yield (*plan, action)
            elif after.status == "playing" and after.turn == root.turn:
                key = (
                    position(after),
                    after.choice and (after.choice.prompt, len(after.choice.options), len(after.stack)),
                )
                if key not in seen:
                    seen.add(key)
                    number = next(order)
                    heappush(queues[0], (len(plan), number, (*plan, action), after))
                    heappush(queues[1], (_distance(after), number, (*plan, action), after))


def _distance(state: State) -> float:
    """What the nearest hazard that must be cleared still needs, less the means that are left."""
    owed = [effective_cost(state, each).total - state.progress.get(each.id, 0) for each in state.hazards]
    door = [need for need, each in zip(owed, state.hazards, strict=True) if not each.template.discardable]
    return min(door or owed, default=0) - len(state.cards) - state.energy


def _always_wins(guess: State, plan: Plan) -> bool:
    for generator in range(GUESSES):
        state = resampled(guess, generator)
        for action in plan:
            if state.status != "playing":
                break
            if action not in legal_actions(state) or not (tried := try_move(state, action)):
                return False
            state = tried[0]
        if state.status != "won":
            return False
    return True
