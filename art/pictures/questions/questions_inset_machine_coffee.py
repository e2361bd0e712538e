"""Inset: a ribbed plastic cup, steaming on a windowsill."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import belongings, keepings, sets
from art.props.answers_moods import SEED, sky
from art.props.belongings import CREAM
from art.props.sets import FRONT
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    sets.windowed(s, (-1.9, 1.1, 0.1, 2.9), sets.TEAL)
    s.box((0, 0.02, 0.1), (5, 0.14, 1.4), Paint("#b88848"))
    plastic = Paint("#f8f4e8", shine=0.3, wear=0.3)
    with s.at(0.1, 0.1, -0.1):
        lathe(
            s,
            [(0.33 + 0.17 * y + 0.012 * (i % 2), y) for i, y in enumerate((0, *np.linspace(0.3, 0.8, 7), 1))],
            plastic,
        )
        lathe(s, [(0, 0.96), (0.49, 0.96)], Paint("#784420", shine=0.4))
        with s.at(y=1, pitch=90):
            ring(s, 0.51, 0.035, CREAM)
        belongings.steam(s, (0, 1, 0), 0.75)
    with s.at(0.9, 0.11, -0.3, yaw=30):
        s.box((0, 0, 0), (0.42, 0.04, 0.26), keepings.WHITE)
    dawn = sky("#388c94", "#a8d0b8", "#f8e0a0", (0.3, 0.6))
    return KIND.paint(s, replace(FRONT, eye=(0.4, 2, -4)), sky=dawn).image
