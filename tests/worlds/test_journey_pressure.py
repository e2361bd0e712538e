"""What the built-in Journeys add to their later worlds."""

import msgspec
import pytest

from doorwalker.content.routes import build_journey
from tests.support import LIBRARY, Table, built_in

LATER_LEGS = [
    pytest.param(world_id, msgspec.to_builtins(pressure), id=f"{journey_id}-{leg}-{world_id}")
    for journey_id in ("journey", "trilogy")
    for leg, stage in enumerate(build_journey(LIBRARY, journey_id=journey_id).itinerary.stages[1:], 2)
    for world_id, pressure in stage.worlds.items()
]


@pytest.mark.parametrize(("world_id", "pressure"), LATER_LEGS)
def test_walking_past_a_part_of_the_shadow_costs_at_least_half_as_much_as_clearing_it(world_id, pressure):
    def cost(name, parts_left=0):
        table = Table(name, world=world_id, modifiers=pressure)
        return table.with_meters(Shadow=parts_left).costs[0]

    parts = [part for shadow in built_in(world_id).ruleset.shadows for part in shadow.parts]
    assert cost("Door", parts_left=1) - cost("Door") >= max(map(cost, parts)) / 2
