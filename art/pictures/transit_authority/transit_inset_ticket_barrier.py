"""Inset: a turnstile before a locked lattice gate."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import station
from art.props.station import (
    BRASS,
    CREAM,
    CRIMSON,
    DUSK,
    IRON,
    SOOT,
    STEEL,
)


def picture() -> Array:
    s = Scene(74)
    station.tiles(s, 1.5)
    with s.at(0, -1.6, 1.4):
        for i, tint in enumerate(DUSK):
            s.flat(station.arch(3.4 - 0.6 * i, 3.6 - 0.35 * i), Paint(tint, glow=0.85, wear=1.8), -0.01 * i)
    for x in np.linspace(-1.8, 1.8, 9):
        s.box((x, 0, 1), (0.06, 4.2, 0.05), SOOT)
        for y in np.arange(-1.6, 1.8, 0.8):
            for lean in (-1, 1):
                s.tube([(x, y + 0.4 * lean, 1), (x + 0.45, y - 0.4 * lean, 1)], 0.018, SOOT, sides=4)
    station.paving(s, -1.5)
    s.box((-0.85, -0.75, 0), (0.85, 1.6, 1.1), CREAM, 0.14)
    s.box((-0.85, 0.05, 0), (0.95, 0.16, 1.2), BRASS, 0.05)
    s.box((-0.85, -1.3, 0), (0.92, 0.3, 1.16), CRIMSON)
    s.box((-0.85, -0.35, -0.56), (0.45, 0.09, 0.03), SOOT)
    s.tube([(-0.85, 0.1, 0), (-0.85, 0.4, 0)], 0.07, IRON)
    with s.at(-0.85, 0.72, -0.1, scale=0.44):
        station.no_entry(s)
    s.ball((-0.35, -0.35, -0.2), 0.26, STEEL)
    for tip in ((1.35, -0.1, -0.3), (0.6, -1.25, -0.9), (0.75, 0.65, 0.3)):
        s.tube([(-0.35, -0.35, -0.2), tip], 0.085, CRIMSON)
        s.ball(tip, 0.125, STEEL)
    return station.hazard(s, station.facing(0.9, 0.6, -6), station.warning((-0.8, 0.6, -0.7), 0.7))
