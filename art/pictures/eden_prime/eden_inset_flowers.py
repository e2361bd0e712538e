"""Inset: tall flowers wrench round toward the violet sun, with their backs to the true one."""

import numpy as np

from art.paintkit import flora
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props.eden_air import TILTED, VIOLET, Sun, hazard, sky, sunlight
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(9)
    petal, heart = Paint("#f8d8a0", wear=0.6, hatch=0.7), Paint("#70283c", wear=2)
    for x, y, z, size in (
        (-0.3, -0.05, -0.3, 0.86),
        (0.5, -0.72, 0.2, 0.5),
        (-1.2, -0.85, 1, 0.45),
        (1.5, -1.1, 2, 0.42),
        (0.1, -1.3, 2, 0.4),
    ):
        stem = np.array(
            [
                (x - 0.1, -2.6, z + 0.3),
                (x - 0.55 * size, y - 1.3 * size, z + 0.3),
                (x - 0.6 * size, y - 0.45 * size, z + 0.35),
                (x, y, z + 0.05),
            ]
        )
        s.tube(stem, 0.065 * size, plants.LEAVES[1], ridges=0.2)
        for roll in (-60, 55):
            with s.at(*stem[1], roll=roll):
                flora.leaf(s, size, plants.DARK_LEAVES[2])
        with s.at(x, y, z, roll=np.degrees(np.arctan2(0.65 - y, 0.85 - x))), s.at(yaw=-56):
            plants.flower(s, size, petal, heart, 14, 24, veins=True)
            for dx, dy in s.rng.normal(0, 0.09 * size, (16, 2)):  # stamens strain toward the light
                tip = (dx * 1.7, dy * 1.7, -size * s.rng.uniform(0.45, 0.7))
                s.tube([(dx, dy, -0.1 * size), tip], 0.009 * size, Paint("#e05830", ink=0.4), sides=4)
                s.ball(tip, 0.026 * size, Paint("#b478ff", glow=1.3, ink=0.4), 5)
    land.hills(s, -4.4, 18, Paint("#304038"))
    air = sky(
        ("#20183c", "#483068", "#804850"),
        [Sun(0.11, 0.29, 0.042, "#ffb050", 1.05), Sun(0.77, 0.34, 0.095, VIOLET, 1.45, 2)],
        "#2c2044",
    )
    return hazard(
        s, TILTED, air, sunlight((1, 0.6, -0.45), "#ecdcff", 2.2), Lamp((-3, 1, -2), "#ffa050", 0.8, 3), far=55
    )
