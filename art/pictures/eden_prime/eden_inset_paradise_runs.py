"""Inset: the whole valley stampedes out from under the second sun."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props import eden_wings as wings
from art.props.eden_air import VIOLET, Sun, hazard, sky, sunlight
from art.props.eden_clay import Garden, spot

CAMERA = Camera((0.6, 0.8, -9), (0.25, 2.1, 0), 33, roll=-10)


def picture() -> Array:
    s = Garden(10)
    land.plain(s, Paint("#605840", ink=0))
    for x, y, z, size, pose in (
        (0, 0.3, 0, 1.02, herd.GALLOP), (-2, 0, 3, 1, herd.GATHER), (2.1, 0.1, 5.5, 0.95, herd.GALLOP),
        (-3.8, 0.2, 8, 1, herd.GALLOP), (-0.3, 0, 9, 1.05, herd.GATHER), (4.3, 0, 9, 1, herd.GATHER),
        (-1.5, 0.1, 14, 1, herd.GALLOP),
    ):  # fmt: skip
        with s.at(x, y, z, yaw=24, roll=3, scale=size):
            herd.grazer(s, pose, 0.025 if z else 0.018, herd.WILD_EYE)
    dust = Paint("#d87840", glow=0.4, ink=0.15, hatch=0.4)
    for point in land.scatter(s, 60, (-7, 6), (5, 14)):
        land.boulder(s, point, np.array((1.8, 1, 1)) * s.rng.uniform(0.25, 0.6), dust)
    for point in s.rng.normal((-1.2, 0.3, 0), (1.1, 0.3, 0.8), (50, 3)):  # torn turf
        land.boulder(s, point, s.rng.uniform(0.02, 0.07), herd.HOOF)
    plants.grass(s, land.scatter(s, 260, (-3, 3.5), (-4.5, 2)), 0.24, plants.GREENS[1], wind=0.9)
    for u, v in ((0.12, 0.2), (0.24, 0.1), (0.5, 0.12), (0.6, 0.24), (0.9, 0.12), (0.08, 0.36)):
        with s.at(*spot(CAMERA, u, v, 13), roll=20, pitch=s.rng.normal(0, 30), scale=s.rng.uniform(0.3, 0.45)):
            wings.flier(s, (wings.NAVY,) * 3, 25)
    air = sky(("#20143c", "#502c68", "#b84838", "#f09040"), [Sun(0.36, 0.3, 0.11, VIOLET, 1.45, 2)], "#402048")
    return hazard(
        s,
        CAMERA,
        air,
        sunlight((-0.3, 1, 0.5), VIOLET, 2, span=6),
        Lamp((3, 1.5, -4), "#ffd0a0", 2.2, 6),
        fog="#7c3838",
        far=55,
    )
