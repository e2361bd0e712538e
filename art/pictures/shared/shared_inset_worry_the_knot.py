"""Inset: a thick knot, working loose as a gloved hand teases one end."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring
from art.props import answers_things as things
from art.props import traveller
from art.props.families import MOSS, PATIENCE, WIDE


def picture() -> Array:
    s = Scene(102)
    PATIENCE.land(s, drop=3)
    t = np.linspace(-2.45, 2.45, 30)
    loop = np.column_stack([np.sin(t) - 2 * np.sin(2 * t), np.cos(t) - 2 * np.cos(2 * t), np.sin(3 * t)]) * (
        0.25,
        -0.23,
        0.2,
    )
    path = np.vstack([(-1.9, -0.5, 0), (-1.2, -0.1, -0.1), loop[1:-1], (1.2, -0.1, 0.1), (1.9, -0.5, 0)])
    with s.at(-0.08, 0.98, 0, roll=10):
        things.rope(s, path, 0.09, Paint("#e4d4a0", wear=0.8))
        for x in (-1.02, -0.96, -0.9):
            with s.at(x, 0.02 + (x + 0.9) * 0.4, -0.13, yaw=80):
                ring(s, 0.13, 0.035, MOSS)
        with s.at(0.98, -0.02, 0, roll=-8, scale=5):
            traveller.fist(s, 0.022)
    return PATIENCE.paint(s, WIDE)
