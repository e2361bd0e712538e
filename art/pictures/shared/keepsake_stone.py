"""Keepsake: a smooth river stone with a white vein, resting on another."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring
from art.props import keepsakes
from art.props.belongings import CREAM


def picture() -> Array:
    s = Scene(21)
    for y, radii, roll, tint in ((0.25, (1.1, 0.28, 0.8), 0, "#6c7478"), (0.98, (0.92, 0.54, 0.6), 12, "#88a0ac")):
        with s.at(0, y, 0, roll=roll, scale=radii):
            s.ball((0, 0, 0), 1, Paint(tint, shine=0.5, wear=1.5), 24)
            for z, width in ((0.1, 0.05), (0.32, 0.022)) if roll else ():
                with s.at(roll=-18, yaw=70), s.at(z=z):
                    ring(s, np.sqrt(1 - z * z) - width * 0.6, width, CREAM)
    return keepsakes.still_life(s, 0.75)
