"""Inset: a barred gate, closed across the road and tied with rose cloth."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import traveller, wayside
from art.props.families import PARTING, WIDE
from art.props.wayside import SLATE


def picture() -> Array:
    s = Scene(124)
    PARTING.land(s)
    wayside.flagstones(s, 1.7, -2, 20, 0.45)
    timber = Paint("#484c60", wear=1.4)
    for side in (-1, 1):
        wayside.masonry(s, side * 1.18 - 0.2, side * 1.18 + 0.2, 0, 1.55, 0.3, Paint("#9098ac", wear=1.6))
        s.ball((side * 1.18, 1.68, 0.2), 0.16, SLATE)
        s.box((side * 0.88, 0.82, -0.05), (0.12, 1.35, 0.1), timber)
        with s.at(0, 0.8, -0.07 + side * 0.01, roll=side * 31):
            s.box((0, 0, 0), (2, 0.1, 0.04), timber)
    for y in np.linspace(0.27, 1.33, 4):
        s.box((0, y, 0), (1.8, 0.11, 0.06), timber)
    s.ball((0.92, 1.1, -0.08), (0.17, 0.09, 0.12), PARTING.accent)
    for x in (0.6, 0.9):
        traveller.ribbon(
            s, [(0.9, 1.1, -0.2), (x + 0.08, 0.8, -0.25), (x - 0.1, 0.5, -0.25)], [0.1, 0.2], PARTING.accent
        )
    return PARTING.paint(s, WIDE, sun=(0.5, 0.45, 0.15))
