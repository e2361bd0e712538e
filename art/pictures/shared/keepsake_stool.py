"""Keepsake: a folding stool with a striped canvas seat."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import keepsakes
from art.props.belongings import CREAM
from art.props.keepsakes import BRASS, WOOD


def picture() -> Array:
    s = Scene(22)
    with s.at(yaw=24):
        for side in (-1, 1):
            for z in (-0.5, 0.5):
                s.tube([(side * 0.75, 0, z + side * 0.06), (-side * 0.8, 1.6, z + side * 0.06)], 0.075, WOOD)
            for y, x in ((1.6, 0.8), (0.22, 0.54)):
                s.tube([(side * x, y, -0.68), (side * x, y, 0.68)], 0.07, WOOD)
        s.ball((0, 0.78, -0.62), 0.08, BRASS)
        for i in range(5):
            u, v = np.meshgrid(np.linspace(-0.9, 0.9, 20), np.linspace(0, 0.24, 3) + i * 0.24 - 0.6)
            sag = 1.6 - 0.1 * np.cos(u * 4)
            s.surface(np.stack([u, sag, v], -1), CREAM if i % 2 else Paint("#68a048"))
    return keepsakes.still_life(s, 0.85, 3)
