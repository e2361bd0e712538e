"""Inset: two molehills in the morning sun, with the mole looking out of the nearer."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import belongings
from art.props.belongings import CREAM
from art.props.families import STRIDE


def picture() -> Array:
    s = Scene(113)
    STRIDE.land(s)
    soil, fur, pink = Paint("#7c5030", wear=1.5), Paint("#3c3438", shine=0.3), Paint("#f0a090", wear=0.3)
    for x, z, size in ((-0.4, -0.2, 0.9), (0.9, 0.9, 0.85)):
        with s.at(x, 0, z, scale=size):
            belongings.mound(s, soil)
    with s.at(-0.4, 0.55, -0.25):
        s.tube(
            [(0, 0, 0), (0, 0.42, 0), (0.16, 0.68, -0.05), (0.45, 0.8, -0.1)], [0.3, 0.29, 0.22, 0.05], fur, sides=20
        )
        s.ball((0.47, 0.81, -0.1), 0.07, pink)
        s.ball((0.15, 0.69, -0.24), 0.024, CREAM)
        for side in (-1, 1):
            s.ball((side * 0.25, 0.17, -0.27), (0.11, 0.09, 0.05), pink)
            for x in np.linspace(-0.09, 0.09, 4):
                s.tube([(side * 0.25 + x * 0.7, 0.15, -0.3), (side * 0.28 + x * 1.3, 0, -0.4)], [0.028, 0.012], pink)
    return STRIDE.paint(s, Camera((0, 0.8, -4.3), (0, 0.75, 0), 33), sun=(0.74, 0.32, 0.1))
