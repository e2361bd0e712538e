"""Keepsake: a whetstone in its wooden cradle, with a knife striking sparks from it."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, stroke
from art.props import keepsakes
from art.props.keepsakes import BRASS, TIN, WOOD

SPARK = Paint("#ffc050", glow=1.8, ink=0)


def picture() -> Array:
    s = Scene(8)
    with s.at(yaw=-24):
        s.box((0, 0.11, 0), (2.15, 0.22, 0.95), WOOD, 0.05)
        s.box((0, 0.3, 0), (1.85, 0.2, 0.72), Paint("#586468", wear=2))
        s.box((0, 0.52, 0), (1.85, 0.24, 0.72), Paint("#8ca09c", wear=2.2, hatch=1.6), 0.04)
        for x, z in s.rng.uniform((-0.8, -0.3), (0.3, 0.3), (10, 2)):
            s.line([(x, 0.645, z), (x + 0.5, 0.645, z + 0.03)], 0.6)
    with s.at(0.02, 0.98, 0.05, roll=27, pitch=25):
        s.prism([(-0.95, 0.1), (-0.7, -0.08), (-0.35, -0.17), (0.35, -0.17), (0.35, 0.17), (-0.5, 0.17)], 0, 0.03, TIN)
        stroke(
            s,
            [(-0.88, 0.07), (-0.68, -0.06), (-0.35, -0.14), (0.3, -0.14)],
            0.06,
            Paint("#ffffff", glow=0.7, ink=0),
            -0.01,
        )
        s.box((0.38, 0, 0), (0.08, 0.48, 0.16), BRASS)
        s.tube([(0.4, 0.03, 0), (0.8, 0.03, 0), (1.15, -0.02, 0)], [0.11, 0.135, 0.11, 0.14], WOOD, squash=0.8)
    contact = np.array((-0.6, 0.68, -0.1))
    for x, y in circle(1, 6, 95, 185):
        d = np.array((x, y, 0)) * s.rng.uniform(0.45, 0.75)
        s.tube([contact + d * 0.5, contact + d], [0.018, 0.005], SPARK, sides=4)
    return keepsakes.still_life(s, 0.62, 2.8)
