"""Inset: old trunks crowd together over a hoard of fruit, and something watches from between them."""

from dataclasses import replace

import numpy as np

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props.eden_air import TILTED, hazard, motes, sky, sunlight
from art.props.eden_clay import Garden


def trunk(s: Garden, path: list[tuple[float, float, float]], girth: float) -> None:
    s.tube(path, np.array([1.5, 1, 0.85, 0.8, 0.9]) * girth, plants.BARK, ridges=0.35, folds=0.04, rows=60, sides=36)
    foot = np.array(path[0])
    for reach in (-2.6, -0.8, 1, 2.6):
        root = np.array([(0, 2.2, 0), (reach * 0.45, 0.7, -1), (reach, 0.1, -1.8), (reach * 1.5, -0.5, -2.6)])
        s.tube(foot + root * girth, [girth * 0.6, girth * 0.1], plants.BARK, ridges=0.3)


def picture() -> Array:
    s = Garden(4)
    for side in (-1, 1):
        trunk(
            s,
            [
                (side * x, y, 0.1 * side)
                for x, y in ((0.85, -1.05), (0.8, -0.3), (0.52, 0.4), (0.05, 0.95), (-0.45, 1.8))
            ],
            0.25,
        )
        trunk(s, [(side * x, y, 0.7) for x, y in ((1.6, -1.1), (1.45, -0.2), (1.5, 0.7), (1.1, 2))], 0.2)
        for x, z in ((0.4, 3), (1.5, 3.5), (2.3, 4), (1.1, 6)):
            trunk(s, [(side * x, -1.2, z), (side * x + 0.1, 0.5, z), (side * x - 0.15, 3.4, z)], 0.2)
        plants.bough(s, [(side * 1.8, 1.1, 0), (side, 1.4, 0), (side * 0.3, 1.6, 0)], 0.06, 0.36, 8)
        with s.at(side * 1.05, -1.4, -0.9):
            plants.fern(s, 0.95, plants.GREENS[1])
        for dx in (-0.06, 0.06):
            s.ball((side * 1.08 + dx * 1.2, 0.3 + side * 0.15, 0.2), (0.048, 0.026, 0.02), herd.WILD_EYE)
    land.plain(s, Paint("#405438", ink=0), -1)
    land.boulder(s, (0, -1.05, 0.1), (0.8, 0.36, 0.6), plants.DARK_LEAVES[2])
    plants.grass(s, land.scatter(s, 14, (-0.5, 0.5), (-0.45, -0.3), -0.88), 0.2, plants.GREENS[0])
    hoard = replace(plants.RIND, glow=0.2, core="#ffb030")
    for x, y, z in (
        (-0.3, -0.62, 0.1),
        (0.05, -0.66, -0.15),
        (0.36, -0.55, 0.2),
        (-0.04, -0.36, 0.25),
        (0.14, 0.14, 0.1),
        (-0.24, -0.02, 0.3),
    ):
        with s.at(x, y, z, roll=s.rng.normal(0, 20)):
            plants.fruit(s, 0.18, hoard, y > -0.4)
        if y > -0.1:
            s.tube([(x, y + 0.15, z), (x, 0.9, z)], 0.012, plants.BARK)
    for x in (-0.3, 0.05, 0.33):
        plants.vine(s, (x, 0.7, -0.2), 0.45 + abs(x) * 1.3, 0.06, plants.LEAVES[1])
    plants.grass(s, land.scatter(s, 50, (-1.3, 1.3), (-1.4, -0.3), -1), 0.2, plants.GREENS[1])
    motes(s, (0, 0, -0.3), (0.3, 0.4, 0.1), 14)
    return hazard(
        s,
        replace(TILTED, target=(0, -0.1, 0)),
        sky(("#483468", "#a880d8", "#382c4c")),
        Lamp((0, -0.2, -0.45), "#ffb060", 6, 0.8),
        sunlight((-1, 0.4, -0.8), "#c0b8f0", 1.2),
        fog="#7858a8",
        far=26,
    )
