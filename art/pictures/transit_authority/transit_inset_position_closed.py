"""Inset: a ticket window with its crimson blind pulled almost down."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring
from art.props import station
from art.props.station import (
    BRASS,
    CREAM,
    IRON,
    PANE,
    SOOT,
    STEEL,
    WOOD,
)


def picture() -> Array:
    s = Scene(12)
    station.tiles(s, 0.6, "#786c58", IRON, -4)
    with s.at(0, -0.95, 0.4):
        s.flat(station.arch(2.1, 2.4), PANE)
        s.frame(station.arch(2.1, 2.4), station.arch(2.55, 2.65), -0.25, 0.1, WOOD, skip=0)
        s.flat(station.arch(2.1, 1.85) + (0, 0.55), Paint("#c01c28", glow=0.45, wear=1.6), -0.04)
        s.tube([(-1.05, 0.55, -0.07), (1.05, 0.55, -0.07)], 0.05, BRASS)
        s.tube([(0, 0.55, -0.08), (0, 0.36, -0.08)], 0.012, SOOT)
        with s.at(0, 0.27, -0.08):
            ring(s, 0.09, 0.02, SOOT)
        for x in np.linspace(-0.84, 0.84, 7):
            s.tube([(x, 0.62 * (abs(x) < 0.4), -0.2), (x, 1.35 + np.sqrt(1.1 - x * x), -0.2)], 0.028, BRASS, sides=6)
        with s.at(0, 1.2, -0.3, roll=-9):
            s.box((0, 0, 0.03), (1.35, 0.5, 0.04), CREAM, 0.05)
            station.print_line(s, -0.52, -0.09, 1.1, 0.18)
        s.box((0, -0.08, -0.3), (3, 0.16, 0.9), WOOD)
        s.ball((0.95, 0.02, -0.5), (0.2, 0.18, 0.2), BRASS)
        s.ball((0.95, 0.23, -0.5), 0.045, STEEL, 6)
    return station.hazard(s, station.facing(-0.9, 0.3, -6), station.warmth((0, -0.7, 0), 0.8))
