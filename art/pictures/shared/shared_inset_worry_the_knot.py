"""Inset: a thick knot works loose as a gloved hand teases one end."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import traveller
from art.props.families import MOSS, PATIENCE, WIDE


def picture() -> Array:
    s = Scene(102)
    PATIENCE.land(s, drop=3)
    t = np.linspace(-2.5, 2.5, 26)
    loop = np.column_stack([-np.sin(t) - 2 * np.sin(2 * t), np.cos(t) - 2 * np.cos(2 * t), np.sin(3 * t)]) * (
        0.27,
        0.27,
        0.17,
    )
    path = np.vstack(
        [(-1.7, -0.7, 0), (-1, -0.56, 0), (-0.58, -0.5, -0.1), loop, (0.58, -0.5, 0.1), (1, -0.52, 0), (1.6, -0.7, 0)]
    )
    with s.at(-0.1, 0.95, 0, roll=10):
        things.rope(s, path, 0.1, Paint("#e4d4a0", wear=0.8))
        things.coil(s, [(-1.05, -0.57, 0), (-0.8, -0.54, -0.04)], 0.1, 4, 0.035, MOSS)
        with s.at(0.95, -0.5, 0, scale=5):
            traveller.fist(s, 0.022)
    return PATIENCE.paint(s, WIDE)
