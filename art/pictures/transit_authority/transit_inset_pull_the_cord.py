"""Inset: a gloved hand hauls down the alarm chain of a carriage."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import rounded
from art.props import answers_things, station, traveller
from art.props.station import (
    BRASS,
    CRIMSON,
    DAY,
    WOOD,
)


def picture() -> Array:
    s = Scene(19)
    for x in np.arange(-3, 3, 0.5):
        s.box((x, 0, 1.1), (0.48, 7, 0.1), Paint("#d8b078"))
    window = rounded(3, 2, 0.3) + (0, -0.5)
    for i, tint in enumerate(DAY):
        s.flat((window + (0, 0.5)) * (1 - 0.2 * i) - (0, 0.5), Paint(tint, glow=0.8, ink=0.3), 1 - 0.01 * i)
    s.frame(window, rounded(3.25, 2.25, 0.4) + (0, -0.5), 0.85, 1, WOOD)
    for side in (-1, 1):
        s.tube([(side * 1.1, 1.15, 0.2), (side * 3, 1.15, 0.2)], 0.14, BRASS)
        answers_things.chain(s, [(side * 1.1, 1.15, 0.2), (side * 0.6, 0.6, 0), (side * 0.42, 0.2, -0.1)], 6, BRASS)
    s.tube([(-0.62, 0.1, -0.1), (0.62, 0.1, -0.1)], 0.11, CRIMSON)
    with s.at(0, 0.1, -0.1, scale=8):
        traveller.fist(s)
    return station.reward(s, station.facing(0.5, -0.2))
