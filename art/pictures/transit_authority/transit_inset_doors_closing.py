"""Inset: two carriage doors close on a slit of violet light, and on the end of a scarf."""

import numpy as np

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, rounded
from art.props import station, traveller
from art.props.station import (
    BRASS,
    CREAM,
    CRIMSON,
    IRON,
    PANE,
    SOOT,
    STEEL,
    TEAL,
)


def picture() -> Array:
    s = Scene(86)
    s.rect(-1, -2, 2, 4, Paint("#c4a0f8", glow=1.2), 0.3)
    for side in (-1, 1):
        with s.at(scale=(side, 1, 1)):
            s.box((0.78, -1, 0), (1.24, 1.6, 0.12), CRIMSON)
            s.box((0.78, 0.8, 0), (1.24, 2, 0.12), CREAM)
            s.box((0.17, 0, -0.02), (0.08, 3.6, 0.18), SOOT)
            s.frame(rounded(0.72, 1.1, 0.18) + (0.8, 0.62), rounded(0.86, 1.24, 0.24) + (0.8, 0.62), -0.1, 0, BRASS)
            s.flat(rounded(0.72, 1.1, 0.18) + (0.8, 0.62), PANE, -0.07)
            s.flat(circle(0.15, 14) + (0.85, 0.55), SOOT, -0.075)
            s.flat(circle(1, 10, 0, 180) * (0.3, 0.33) + (0.85, 0.08), SOOT, -0.075)
            s.rect(0.6, 0.62, 0.5, 0.045, SOOT, -0.078)
            station.arrow(s, [(1.2, -0.55, -0.08), (0.7, -0.55, -0.08)], 0.15, Paint("#ffe0a0", glow=0.7))
            s.box((2.3, 0, -0.1), (1.8, 5, 0.3), IRON)
            for y in np.arange(-1.8, 1.9, 0.3):
                s.ball((1.52, y, -0.25), 0.04, STEEL, 5)
    s.box((0, -1.6, -0.4), (5, 0.25, 0.8), IRON)
    traveller.ribbon(
        s, [(0, -0.15, 0), (0.1, -0.6, -0.4), (0.55, -1.05, -0.6), (1.2, -1.15, -0.6)], [0.2, 0.28, 0.3], TEAL
    )
    return station.hazard(s, station.facing(1.1, 0.1, 8), Lamp((0, 0, -0.5), "#b080ff", 2, 0.8))
