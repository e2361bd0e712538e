"""Inset: a grazer sleeps with folded legs while fireflies settle over the valley."""

from dataclasses import replace

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props.eden_air import Sun, motes, reward, sky, sunlight
from art.props.eden_clay import Garden
from art.props.eden_grazer import FOLDED_FORE, FOLDED_HIND

CAMERA = Camera((0, 0.95, -7), (0.1, 0.85, 0), 25)
ASLEEP = herd.Pose(
    ((0.95, 1.95, 0), (0.85, 2.4, -0.12), (0.4, 2.32, -0.35)), -38, 165, 40,
    (FOLDED_FORE, FOLDED_FORE), (FOLDED_HIND, FOLDED_HIND), ((-1.02, 1.45, 0), (-1.05, 1.2, -0.2), (-0.75, 1.12, -0.5)),
)  # fmt: skip


def picture() -> Array:
    s = Garden(17)
    land.plain(s, replace(land.TURF, colour="#508868"))
    with s.at(0.05, -1.12, 0, scale=1.08):
        herd.grazer(s, ASLEEP, 0.013, None)
    plants.grass(s, land.scatter(s, 130, (-2.2, 2.2), (-2.4, 2)), 0.16, plants.GREENS[3])
    plants.blooms(s, land.scatter(s, 16, (-1.3, 1.4), (-2.2, -0.8)), 0.06)
    with s.at(0, 0, 24, scale=0.2):
        for side in (-1, 1):
            land.cliff(s, side * 35, 0, 15, 4)
    motes(s, (0, 1.1, 0), (1, 0.5, 0.6), 34, size=0.022)
    air = sky(("#244468", "#58889c", *("#f0d090",) * 3), [Sun(0.34, 0.39, 0.07, power=1.2)])
    return reward(s, CAMERA, air, sunlight((-0.6, 0.8, -0.7), "#ffe8b8", 1.15), fog="#48708c", far=52)
