"""Inset: a ribbed tunnel that bends for ever, towards a violet light."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring
from art.props import railway, station
from art.props.station import (
    AMBER,
    CREAM,
    CRIMSON,
    IRON,
)


def picture() -> Array:
    s = Scene(66)
    station.ground(s, "#484450")
    for step in range(15):
        with s.at(14, 0, 0, yaw=step * 5.6), s.at(-14, 1.7, 0):
            ring(s, 2.75, 0.17, CRIMSON if step % 3 == 1 else CREAM)
            s.frame(circle(2.85, 18), circle(3, 18), 0, 1.7, IRON)
            s.ball((-2.2, 1.1, -0.2), 0.17, AMBER if step < 5 else Paint("#c4a0f8", glow=1.3))
    turns = np.radians(np.linspace(-20, 80, 12))
    railway.track(s, np.column_stack([14 - 14 * np.cos(turns), 0 * turns, 14 * np.sin(turns)]), 34)
    with s.at(14, 0, 0, yaw=40), s.at(-14, 0, 0):
        s.flat(circle(2.8, 30) + (0, 1.7), Paint("#a878f0", glow=1), 1.5)
        station.commuter(s)
    camera = Camera((-0.6, 1.6, -4.5), (1.2, 1.6, 3), 52, 11)
    return station.hazard(s, camera, Lamp((2.4, 2, 7), "#b080ff", 4, 3), station.warmth((-1.5, 2.5, 0.5), 1.6))
