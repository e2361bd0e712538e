"""Inset: ripe fruit lies in the grass at the foot of a trunk, and one more is falling."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props.eden_air import LOW, omen
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(61)
    land.meadow(s)
    s.tube(
        [(-1.15, -0.1, 0.8), (-1.1, 1, 0.8), (-1.3, 2.6, 0.8)],
        [0.6, 0.34, 0.3, 0.36],
        plants.BARK,
        ridges=0.3,
        rows=40,
        sides=30,
    )
    plants.bough(s, [(-1.2, 1.7, 0.7), (0, 2.2, 0.4), (1.4, 2.2, 0.4)], 0.12, 0.4, 8, plants.DARK_LEAVES)
    for x, y, z, roll in (
        (-0.5, 0.3, -0.7, 60),
        (0.25, 0.32, -1, -35),
        (0.9, 0.3, -0.2, -100),
        (-0.05, 0.3, 0.3, 10),
        (0.5, 1.25, -0.3, -15),
    ):
        with s.at(x, y, z, roll=roll):
            plants.fruit(s, 0.3, leaves=abs(roll) < 50)
    return omen(s, replace(LOW, target=(0, 0.7, 0)), low="#884058")
