"""Keepsake: a green field guide with a fern on its cover and markers in its pages."""

from dataclasses import replace

import numpy as np

from art.paintkit import flora
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import keepsakes
from art.props.belongings import CREAM
from art.props.keepsakes import BRASS, STRAP


def picture() -> Array:
    s = Scene(30)
    cloth, gilt = Paint("#48804c", wear=1.4), replace(BRASS, glow=0.3, ink=0.3)
    with s.at(0, 1.02, 0, yaw=24, pitch=10, roll=5):
        s.box((0, 0, 0), (1.36, 1.75, 0.34), CREAM)
        for z in (-0.2, 0.2):
            s.box((0, 0, z), (1.46, 1.86, 0.06), cloth)
        s.tube([(-0.7, -0.93, 0), (-0.7, 0.93, 0)], 0.24, STRAP)
        s.frame(chamfer(0.98, 1.52, 0.1), chamfer(1.05, 1.59, 0.12), -0.245, -0.2, gilt)
        s.tube([(0.03, -0.62, -0.25), (0.05, 0.55, -0.25)], 0.02, gilt)
        for y in np.linspace(-0.42, 0.45, 6):
            for side in (-1, 1):
                with s.at(0.04, y, -0.27, roll=side * 58, scale=(1, 1, 0.2)):
                    flora.leaf(s, 0.34 - y * 0.26, gilt, 0, 0)
        for x, tint in ((0, "#d85040"), (0.4, "#e8b848")):
            s.box((x, 0.98, 0), (0.2, 0.35, 0.02), Paint(tint))
    return keepsakes.still_life(s, 1.08)
