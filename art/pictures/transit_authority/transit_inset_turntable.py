"""Inset: an engine on a turntable, from above, with tracks leading off every way."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring
from art.props import railway, station
from art.props.station import (
    CREAM,
    DUSK,
    IRON,
)


def picture() -> Array:
    s = Scene(7)
    station.ground(s, "#504c48")
    for x, z in circle(1, 10):
        railway.track(s, [(x * 4.9, 0, z * 4.9), (x * 12, 0, z * 12)], 10)
    with s.at(pitch=90):
        for i, tint in enumerate(DUSK):
            s.flat(circle(4.6 - 1.1 * i, 40), Paint(tint, glow=0.75, wear=2), -0.02 - 0.01 * i)
        ring(s, 4.65, 0.24, CREAM)
    with s.at(y=0.1, yaw=-52):
        s.box((0, 0.1, 0), (2.9, 0.3, 9), IRON)
        railway.track(s, [(0, 0.25, -4.4), (0, 0.25, 4.4)], 12)
        with s.at(0, 0.3, -3.2):
            railway.engine(s, Paint("#38807c", shine=0.3))
    with s.at(y=0.5, pitch=90):
        for start in (-130, 50):
            station.arrow(s, np.insert(circle(3.6, 6, start, start + 55), 2, 0, 1), 0.5)
    return station.hazard(s, Camera((0, 11.5, -10.5), (0, 0.7, 0), 39, 5))
