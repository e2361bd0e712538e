"""Inset: a bare foot comes down on tiptoe, sparing a snail."""

from dataclasses import replace

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props import eden_wings as wings
from art.props.eden_air import motes, reward, sky, sunlight
from art.props.eden_body import FLESH, SLEEVE
from art.props.eden_clay import Garden, Limb, melt


def foot(s: Garden) -> None:
    limbs = [
        Limb([(-0.5, 1.9, 0), (-0.5, 1.1, 0), (-0.42, 0.55, 0), (-0.42, 0.2, 0)], [0.34, 0.31, 0.19, 0.18]),
        Limb([(-0.55, 0.6, 0), (-0.58, 0.25, 0), (-0.64, 0.02, 0)], [0.08, 0.09, 0.15], 0.12),
        Limb([(-0.62, 0, 0), (-0.38, -0.22, 0), (-0.14, -0.52, 0)], [0.15, 0.13, 0.12], 0.1),
        Limb([(-0.42, 0.22, -0.1)], [0.11], 0.04),
    ]
    for i, z in enumerate(np.linspace(0.16, -0.22, 5)):
        x, girth = 0.08 - 0.065 * i, 0.085 if i == 0 else 0.064 - 0.003 * i
        limbs.append(
            Limb(
                [(-0.4, 0.1, z * 0.2), (x * 0.5 - 0.2, -0.24, z * 0.6), (x, -0.58, z)],
                [0.18, 0.135, girth * 1.45],
                0.05,
            )
        )
        limbs.append(
            Limb(
                [(x, -0.6, z), (x + 0.18, -0.63, z * 1.15), (x + 0.33 - 0.015 * i, -0.66, z * 1.3)],
                [girth, girth * 0.85, girth],
                0.012,
            )
        )
        s.ball(
            (x + 0.35 - 0.015 * i, -0.66 + girth * 0.8, z * 1.3),
            (girth * 0.6, 0.015, girth * 0.55),
            Paint("#f0d0b8"),
            6,
        )
    s.skin(melt(limbs, 0.012), [FLESH])
    s.tube([(-0.5, 2, 0), (-0.49, 0.95, 0)], [0.42, 0.39, 0.35], SLEEVE, folds=0.12, rows=24, sides=24)
    s.tube([(-0.49, 1.0, 0), (-0.47, 0.8, 0)], [0.36, 0.4, 0.34], Paint("#e0d0b0"), folds=0.05, sides=24)


def snail(s: Garden) -> None:
    t = np.linspace(0, 1, 40)
    r, turn = 0.17 * np.exp(-2.6 * t), -2 - 15 * t
    s.tube(np.column_stack([r * np.cos(turn), 0.26 + r * np.sin(turn), -0.13 * t]), r * 0.65, wings.BEAK)
    s.tube([(0.32, 0.01, 0), (0, 0.04, 0), (-0.25, 0.07, 0), (-0.33, 0.2, 0)], [0.01, 0.07, 0.06, 0.045], wings.IVORY)
    for x in (-0.43, -0.32):
        s.tube([(-0.33, 0.2, 0), (x, 0.37, 0)], 0.011, wings.IVORY)
        s.ball((x, 0.37, 0), 0.02, herd.HOOF, 5)


def picture() -> Array:
    s = Garden(16)
    with s.at(-0.15, 0.04, 0, yaw=14):
        foot(s)
    with s.at(0.85, -0.7, -0.2, scale=1.05):
        snail(s)
    s.ball((0, -1.3, 0), (5, 0.4, 3), replace(land.TURF, colour="#588c58"), 24)
    land.boulder(s, (0.2, -0.95, 0), (1.4, 0.31, 0.9), Paint("#a8b890", wear=1.5))
    plants.grass(s, land.scatter(s, 120, (-2, 2), (-1.6, 2), -0.95), 0.2, plants.GREENS[0])
    plants.blooms(s, land.scatter(s, 9, (-1.3, 1.3), (-1.5, -1), -1), 0.08)
    for x in (-1.9, 1.7):
        with s.at(x, -0.95, 2):
            plants.fern(s, 1.9, plants.GREENS[3])
    motes(s, (0.6, 0.2, 0), (0.5, 0.4, 0.2), 14)
    air = sky(("#28584c", "#4c8458", "#c8cc80", "#c8cc80"), cloud="#689860")
    return reward(
        s,
        Camera((0, 1.2, -6), (0, 0.05, 0), 26),
        air,
        sunlight((0.8, 0.8, -0.7), "#fff0c8", 1.5),
        fog="#789c60",
        far=30,
    )
