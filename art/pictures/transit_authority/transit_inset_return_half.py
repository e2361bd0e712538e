"""Inset: half of a torn ticket, inside an arrow that turns back."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle
from art.props import station
from art.props.station import (
    CREAM,
    PRINT,
)


def picture() -> Array:
    s = Scene(61)
    station.tiles(s, 1.3, "#88b8b0", CREAM)
    bend = np.insert(circle(1.05, 7, -90, 90) + (0.3, 0), 2, 0.5, 1)
    station.arrow(
        s, [(-1.7, -1.05, 0.5), (-0.6, -1.05, 0.5), *bend, (-0.6, 1.05, 0.5)], 0.3, Paint("#f8c040", glow=0.6)
    )
    with s.at(-0.2, -0.02, 0, roll=10):
        edge = np.linspace(-0.62, 0.62, 11)
        torn = -0.8 + 0.09 * (np.arange(11) % 2) + s.rng.normal(0, 0.03, 11)
        for i in range(10):
            strip = [(torn[i], edge[i]), (0.95, edge[i]), (0.95, edge[i + 1]), (torn[i + 1], edge[i + 1])]
            s.flat(strip, Paint("#2c9c94" if i in (4, 5) else "#fcf0d0", ink=0, wear=0.5))
        s.line(
            [
                *zip(torn, edge, 0 * edge - 0.01, strict=True),
                (0.95, 0.62, -0.01),
                (0.95, -0.62, -0.01),
                (torn[0], -0.62, -0.01),
            ],
            1.6,
        )
        for y in (0.3, -0.42):
            station.print_line(s, -0.55, y, 1, 0.12)
        s.flat(circle(0.12, 14) + (0.7, 0.37), PRINT, -0.006)
    return station.reward(s, station.facing(-0.2, 0.2))
