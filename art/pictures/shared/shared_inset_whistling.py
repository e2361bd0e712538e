"""Inset: the traveller plays a tin whistle, and notes float off."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import traveller
from art.props.families import STRIDE, WIDE
from art.props.traveller import Stance

STROLL = Stance((0, 0.92), -4, ((0.3, 1.38), (0.2, 1.44)), ((0.3, 0.1), (-0.3, 0.15)), (-15, 30), -6, (-0.55, 0.05))


def picture() -> Array:
    s = Scene(117)
    STRIDE.land(s, drop=3)
    with s.at(-0.5, -1.05, -0.3, scale=1.42):
        traveller.traveller(s, STROLL, traveller.BACKLIT)
        s.tube([(0.05, 1.61, -0.06), (0.5, 1.36, -0.14)], 0.022, traveller.BRASS)
    note = Paint("#402410", wear=0.3)
    for x, y, heads in ((0.15, 1.25, 2), (0.62, 0.72, 1), (0.85, 1.2, 1)):
        with s.at(x, y, -0.5, roll=s.rng.normal(0, 9)):
            for u in 0.28 * np.arange(heads):
                s.ball((u, 0, 0), (0.1, 0.075, 0.03), note)
                s.tube([(u + 0.08, 0, 0), (u + 0.08, 0.42, 0)], 0.02, note)
            s.tube([(0.08, 0.41, 0), (0.36, 0.41, 0) if heads > 1 else (0.22, 0.26, 0)], 0.04, note)
    return STRIDE.paint(s, WIDE, sun=(0.4, 0.4, 0))
