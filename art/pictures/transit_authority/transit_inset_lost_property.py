"""Inset: the moon on a shelf with a label tied to it, between unclaimed umbrellas."""

import numpy as np

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring
from art.props import belongings, station
from art.props.station import (
    CRIMSON,
    SIGNAL,
    WOOD,
)


def picture() -> Array:
    s = Scene(38)
    station.tiles(s, 1.3, "#48505c")
    s.box((0, -1.0, 0.3), (5, 0.14, 1.8), WOOD)
    s.ball((0, 0, 0.2), 0.93, Paint("#e8dcb0", glow=0.75, wear=2.2, core="#fff4d0"), 20)
    for x, y, size in (
        (-0.35, 0.3, 0.2),
        (0.25, 0.5, 0.12),
        (-0.1, -0.35, 0.16),
        (-0.6, -0.15, 0.09),
        (0.1, 0.05, 0.07),
    ):
        with s.at(0, 0, 0.2, yaw=-np.degrees(np.arcsin(x / 0.93)), pitch=np.degrees(np.arcsin(y / 0.93))):
            s.flat(circle(size, 14), Paint("#b0a07c", glow=0.6), -0.935)
    with s.at(0, 0, 0.2, yaw=62):
        ring(s, 0.94, 0.018, CRIMSON)
    with s.at(0.42, 0.1, -0.8, roll=20, scale=0.85):
        belongings.tag(s, SIGNAL)
    for x, lean, tint in ((-1.15, 12, "#c42440"), (-1.5, 4, "#38787c"), (1.2, -10, "#e0a040"), (1.52, -3, "#50586c")):
        with s.at(x * 0.92, -0.95, -0.1, roll=lean):
            s.tube([(0, 0.1, 0), (0, 1.5, 0)], [0.02, 0.1, 0.17, 0.2, 0.1], Paint(tint), ridges=0.5, sides=24)
            s.tube([(0, 0, 0), (0, 1.95, 0)], 0.03, WOOD)
            with s.at(0.16, 1.95):
                ring(s, 0.16, 0.04, WOOD, -20, 180)
    return station.hazard(s, station.facing(0.3, 0.5, -5), Lamp((0, 0.3, -0.9), "#fff0c0", 1.5, 1.4))
