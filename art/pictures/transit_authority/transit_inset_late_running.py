"""Inset: a platform clock on its bracket, with the lost minutes swept in crimson."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring
from art.props import station
from art.props.station import (
    BRASS,
    IRON,
)


def picture() -> Array:
    s = Scene(72)
    station.tiles(s, 1.2)
    with s.at(0.15, -0.05, 0, yaw=14, scale=1.15):
        station.clock(s, 10.2, 23, Paint("#ffe0a0", glow=0.8, wear=1.6))
        s.flat(np.vstack([(0, 0), circle(0.95, 16, -48, 90)]), Paint("#d82028", glow=0.8, ink=0.5), -0.003)
    s.box((-1.6, 0, 0.4), (0.22, 5, 0.3), IRON)
    s.box((-0.5, 1.45, 0.2), (2.3, 0.12, 0.14), IRON)
    s.tube([(0.15, 1.45, 0.2), (0.15, 1.1, 0.2)], 0.08, BRASS)
    for y, radius in ((1.08, 0.3), (-1.1, 0.26)):
        with s.at(-1.2, y, 0.2):
            ring(s, radius, 0.035, BRASS)
            ring(s, radius / 2, 0.03, BRASS, 0, 270)
    s.ball((0.15, -1.35, 0.15), (0.12, 0.17, 0.12), BRASS)
    return station.hazard(s, station.facing(-0.4, -0.6, 9), station.warmth((0.4, 0, 0.7)))
