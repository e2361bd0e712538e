"""Inset: an axe goes clean through a log, and both halves fly."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe
from art.props import wayside
from art.props.belongings import CREAM, STEEL
from art.props.families import STRIDE, WIDE
from art.props.wayside import IRON


def picture() -> Array:
    s = Scene(112)
    STRIDE.land(s)
    s.tube([(0, 0, 0), (0, 0.35, 0)], [0.62, 0.52, 0.5], Paint("#5c4028"), ridges=0.15, sides=40)
    lathe(s, [(0, 0.36), (0.2, 0.36), (0.35, 0.36), (0.47, 0.36)], Paint("#e8c488"))
    for side in (-1, 1):
        with s.at(side * 0.55, 0.48, 0.05, roll=-side * 35, scale=(side, 1, 1)), s.at(yaw=-35, pitch=-90):
            s.prism(circle(0.25, 9, -90, 90), 0, 0.75, Paint("#6c4828", wear=2))
            s.box((-0.005, 0, 0.375), (0.02, 0.47, 0.74), CREAM)
    with s.at(-0.05, 0.82, -0.3, roll=38):
        s.tube([(-0.2, 0, 0), (0.7, 0.04, 0), (1.5, -0.04, 0)], [0.06, 0.055, 0.075], Paint("#7c3c1c"))
        s.prism([(-0.13, 0.16), (0.13, 0.16), (0.12, -0.15), (-0.12, -0.15)], -0.09, 0.09, IRON)
        s.prism(
            [(-0.12, -0.14), (-0.3, -0.46), (-0.12, -0.54), (0.12, -0.54), (0.3, -0.46), (0.12, -0.14)],
            -0.05,
            0.05,
            STEEL,
        )
    for radius in (1.35, 1.55, 1.75):
        arc = np.insert(circle(radius, 5, 128, 186), 2, 0.5, 1) + (1.25, 1.0, 0)
        wayside.streak(s, arc, 0.025, Paint("#fff8e0", glow=1))
    wayside.burst(s, (0.15, 0.45, -0.6), 0.5, 10)
    return STRIDE.paint(s, WIDE)
