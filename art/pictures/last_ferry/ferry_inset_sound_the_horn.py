"""Inset: a great brass horn on the funnel, and the rings of its blast."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import station
from art.props.ferry_gear import RED, RUST
from art.props.station import BRASS, IRON, SOOT, TEAL


def picture() -> Array:
    s = Scene(5)
    with s.at(-1.85, -3, 0.7):
        for low, high, paint in ((0, 4.1, RED), (4.1, 4.7, SOOT)):
            lathe(s, [(0.95, low), (0.95, high)], paint)
    s.tube([(-1.05, -2, -0.1), (-1.05, -0.3, -0.1)], 0.08, RUST)
    gear.chain(s, [(-0.75, -0.35, -0.3), (-0.7, -2, -0.3)], 12, 0.055, IRON)
    with s.at(-1.1, -0.25, 0, yaw=24), s.at(roll=-80):
        flare = np.array([(0.13, 0.2), (0.16, 0.7), (0.27, 1.2), (0.5, 1.58), (0.85, 1.8)])
        lathe(s, flare, BRASS, smooth=True)
        lathe(s, [(0, 1.6), (0.53, 1.61)], SOOT)
        lathe(s, [(0, -0.2), (0.3, -0.15), (0.33, 0.15), (0.13, 0.25)], TEAL)
        for y, radius in ((1.8, 0.85), (0.7, 0.17), (0.15, 0.33)):
            with s.at(y=y, pitch=90):
                ring(s, radius, 0.045, BRASS)
    with s.at(0.1, 0, -0.6):
        gear.arcs(s, (0.95, 1.2, 1.45), -42, 58, 0.05, Paint("#fff4d0", glow=1, ink=0.5))
    air = night.sky(("#1c5068", "#2c7c8c", "#58a8a8"), cloud="#68b0b0")
    return night.reward(s, station.facing(0, -0.2), air=air)
