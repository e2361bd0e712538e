"""HP, Energy and the end of a run."""

from doorwalker.rules.events import Damaged, EnergyGained, Healed, RunEnded
from doorwalker.rules.in_force import constants_now
from doorwalker.rules.state import Ending, Reason, State, Status
from doorwalker.rules.template import Card
from doorwalker.rules.triggers import announce
from doorwalker.rules.world import MAXIMUMS


def end_run(state: State, status: Status, reason: Reason, source: Card | None, name: str | None = None) -> None:
    """Nothing further resolves."""
    state.status = status
    state.ending = Ending(reason, source, name)
    state.stack.clear()
    state.events.append(RunEnded(source, status, reason))


def hurt(state: State, amount: int, source: Card | None, reason: Reason = "damage") -> None:
    if amount <= 0:
        return
    state.hp = state.hp - amount if amount < state.hp else 0
    state.events.append(Damaged(source, amount, reason))
    if not state.hp:
        end_run(state, "lost", reason, source)
    elif reason == "damage" and state.world.has_rules:
        announce(state, "damage")


def heal(state: State, amount: int, source: Card | None) -> None:
    amount = max(0, min(amount, constants_now(state, MAXIMUMS).max_hp - state.hp))
    state.hp += amount
    state.events.append(Healed(source, amount))


def gain_energy(state: State, amount: int, source: Card | None) -> None:
    world = state.world
    room = (constants_now(state, MAXIMUMS) if world.moves_maximums else world.constants).max_energy - state.energy
    if amount > room:
        amount = max(0, room)
    state.energy += amount
    state.events.append(EnergyGained(source, amount))
