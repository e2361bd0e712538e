"""Inset: a traveller keeps to the pool of shade under a great parasol tree."""

import numpy as np

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, spline
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props.eden_air import Sun, reward, sky, sunlight
from art.props.eden_clay import Garden

CAMERA = Camera((0, 3.2, -17), (0, 2.1, 0), 31)


def picture() -> Array:
    s = Garden(15)
    land.plain(s, Paint("#c8c468", ink=0, wear=0.5, hatch=0.6))
    for x, z, height in ((-0.9, 0, 5.4), (5, 16, 4), (3.5, 34, 4), (-9, 30, 4)):
        with s.at(x, 0, z, scale=(1.12, 1, 1.12)):
            plants.parasol_tree(s, height, Paint("#4c9468", ink=0.4, wear=0.2), 16, 0.024, 420)
    for x, _, z in s.rng.normal((-0.3, 0, -1.2), (1.3, 0, 1.15), (420, 3)):  # the wash would thin a cast shadow
        s.ball((x, 0, z), np.array((1, 0.03, 1)) * s.rng.uniform(0.12, 0.45), Paint("#688458", ink=0, wear=0.3), 6)
    for x, _, z in spline([(-1.3, 0, -8), (0.3, 0, -4.5), (0.9, 0, -1.5), (2.4, 0, 2), (4, 0, 9)], 14):
        land.boulder(s, (x, 0, z), (0.5, 0.09, 0.36), land.STONES[2])
    with s.at(0.85, 0.08, -1.6, yaw=55, scale=1.3):
        figure.person(s, figure.WALK, Paint("#f0e0c0", glow=0.45), Paint("#c86038", glow=0.3))
    plants.grass(s, land.scatter(s, 110, (-6, 6), (-8, 6)), 0.22, plants.GREENS[2])
    for side in (-1, 1):
        with s.at(side * 2.5, 0, -7):
            plants.fern(s, 1.2, plants.GREENS[1])
    air = sky(("#58a0a0", "#d8dca8", "#f8e0a0", "#f8e0a0"), [Sun(0.86, 0.14, 0.055)])
    return reward(
        s,
        CAMERA,
        air,
        sunlight((0.1, 1, 0.15), "#fff0c0", 1.5, (0, 0, 6), 18),
        Lamp((2, 5, -10), "#80d0d0", 0.3, 14),
        fog="#e0dca8",
        far=110,
    )
