"""Inset: a train on a ring of track, its engine close behind its own last carriage."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle
from art.props import railway, station
from art.props.station import (
    VIOLET,
)


def picture() -> Array:
    s = Scene(47)
    station.ground(s, "#6c6878")
    with s.at(pitch=90):
        for i, tint in enumerate(VIOLET):
            s.flat(circle(5 - 1.5 * i, 40), Paint(tint, glow=0.85, wear=1.5), -0.02 - 0.01 * i)
    loop = circle(7.4, 24)[[*range(24), 0]]
    railway.track(s, np.insert(loop, 1, 0, 1), 56)
    for place in range(6):
        with s.at(yaw=112 - place * 57), s.at(7, 0, -3.2):
            (railway.carriage if place else railway.engine)(s)
    with s.at(scale=1.7):
        station.lamp_post(s)
    return station.hazard(s, Camera((0, 15, -22), (0, 0.8, -1), 39, -8), Lamp((0, 3, 0), "#b080ff", 2.5, 5))
