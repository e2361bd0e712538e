"""Warnings about what asks a world's meter for more than it can ever hold."""

from collections.abc import Iterator

from doorwalker.content.checks.form import Inspection
from doorwalker.content.problems import Where, quoted
from doorwalker.rules.cards import Meter, PlayerCard
from doorwalker.rules.effects.lasting import ChangeMeter
from doorwalker.rules.language.amounts import Condition, Measure, SignedAmount
from doorwalker.rules.language.standing import Ability


def out_of_a_meters_reach(file: Inspection) -> Iterator[tuple[Where, str]]:
    raised = {change.meter for _, change in file.parts(ChangeMeter) if _may_be_positive(change.by)}
    for place, meter in file.parts(Meter):
        name = str(place[-1])
        # A part with a fault of its own may be the one that raises it.
        rises = name in raised or meter.per_turn > 0 or not file.is_sound
        for where, level in _levels_needed(file, place, meter):
            if level > meter.max:
                yield where, f"can never be met: {quoted(name)} is at most {meter.max}"
            elif level > meter.start and not rises:
                yield where, f"can never be met: {quoted(name)} starts at {meter.start}, and nothing raises it"


def _may_be_positive(amount: SignedAmount) -> bool:
    return amount > 0 if isinstance(amount, int) else amount.base > 0 or amount.plus > 0


def _levels_needed(file: Inspection, place: Where, meter: Meter) -> Iterator[tuple[Where, int]]:
    name = str(place[-1])
    for index, milestone in enumerate(meter.milestones):
        yield (*place, "milestones", index, "at"), max(milestone.at)
    for where, part in file.sound:
        if isinstance(part, PlayerCard | Ability) and name in part.meter_costs:
            yield (*where, "meterCosts", name), meter.min + part.meter_costs[name]
        elif isinstance(part, Condition) and part.count == Measure(meter=name) and isinstance(part.at_least, int):
            yield (*where, "atLeast"), part.at_least
