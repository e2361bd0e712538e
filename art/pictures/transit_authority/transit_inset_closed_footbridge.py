"""Inset: a lattice footbridge over the line, with its middle gone and a roundel hung in the gap."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import railway, station
from art.props.answers_moods import sky
from art.props.station import (
    CREAM,
    SOOT,
    WOOD,
)


def picture() -> Array:
    s = Scene(91)
    station.ground(s)
    for x in (-1.4, 1.4):
        railway.track(s, [(x, 0, -8), (x, 0, 50)], 60)
    for side in (-1, 1):
        xs = np.linspace(1.05, 4.6, 5) * side
        for z in (0, 1.4):
            low = np.column_stack([xs, 3.7 - 0.075 * xs**2, np.full(5, z)])
            station.truss(s, low, low + (0, 1.15, 0), 0.11, CREAM)
            with s.at(side * 3.3, 0, z):
                station.column(s, 2.9)
        for x in np.linspace(1.1, 4.6, 12) * side:
            s.box((x, 3.65 - 0.075 * x**2, 0.7), (0.3, 0.1, 1.4), WOOD)
        s.tube([(side * 1.05, 4.8, 0), (side * 0.5, 4.25, -0.1)], 0.035, SOOT)
    with s.at(0, 3.6, -0.2, roll=-14, scale=0.92):
        station.no_entry(s)
    dusk = sky("#202838", "#a05830", "#f8b050", (0.5, 0.7), 0.3)
    return station.hazard(
        s, Camera((1.2, 1.6, -9), (0, 3.1, 0), 43, -7), station.warning((0, 3.6, -1), 1.6), fog="#a06038", sky=dusk
    )
