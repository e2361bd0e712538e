"""Inset: a rose balloon lifts as a sandbag drops from its basket."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Scene, spline
from art.paintkit.shapes import circle, lathe
from art.props import answers_things as things
from art.props import belongings, wayside
from art.props.belongings import CREAM
from art.props.families import PARTING, WIDE
from art.props.traveller import SHADOW
from art.props.wayside import WOOD


def picture() -> Array:
    s = Scene(122)
    PARTING.land(s, drop=4)
    with s.at(-0.2, 0.5, 0, roll=7):
        r, y = spline([(0.16, 0.36), (0.42, 0.62), (0.66, 1.0), (0.58, 1.38), (0.3, 1.58), (0.01, 1.62)], 30).T[
            ..., None
        ]
        for gore in range(12):
            a = np.radians(np.linspace(0, 30, 6) + gore * 30)
            s.surface(np.stack([r * np.cos(a), y + 0 * a, r * np.sin(a)], -1), CREAM if gore % 2 else PARTING.accent)
        for x, z in circle(1, 6):
            s.tube([(x * 0.2, 0.1, z * 0.2), (x * 0.36, 0.58, z * 0.36)], 0.01, SHADOW)
        lathe(s, [(0, -0.17), (0.19, -0.17), (0.21, -0.07), (0.22, 0.02), (0.23, 0.12)], WOOD)
    with s.at(0.62, 0.08, -0.3, roll=18, scale=0.62):
        belongings.sack(s)
    s.tube([(0.02, 0.6, -0.1), (0.2, 0.55, -0.2), (0.3, 0.68, -0.3), (0.45, 0.6, -0.3)], 0.014, things.ROPE)
    for x in (0.6, 0.72, 0.84):
        wayside.streak(s, [(x, 0.65, -0.3), (x - 0.08, 1.05, -0.3)], 0.012, CREAM)
    return PARTING.paint(s, replace(WIDE, target=(0, 1.05, 0)))
