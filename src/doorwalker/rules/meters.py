"""Changing a world's declared meters."""

from doorwalker.rules.events import MeterChanged
from doorwalker.rules.state import Cause, State
from doorwalker.rules.template import Card


def unaffordable(state: State, prices: dict[str, int]) -> str | None:
    """The first of these prices that cannot be paid: "needs 2 Heat"."""
    for name, price in prices.items():
        if state.meters[name] - price < state.world.ruleset.meters[name].min:
            return f"needs {price} {name}"
    return None


def change_meter(state: State, name: str, change: int, source: Card | None) -> None:
    """Within its limits. Each milestone that it rises to or past then resolves, lowest first."""
    meter, before = state.world.ruleset.meters[name], state.meters[name]
    value = max(meter.min, min(before + change, meter.max))
    if value == before:
        return
    state.meters = state.meters | {name: value}
    state.events.append(MeterChanged(source, name, value - before, value))
    if not meter.milestones:
        return
    reached = [(at, each.do) for each in meter.milestones for at in each.at if before < at <= value]
    for _, effect in sorted(reached, key=lambda pair: pair[0])[::-1]:
        state.stack.append((effect, Cause(state.world.source_named(name))))
