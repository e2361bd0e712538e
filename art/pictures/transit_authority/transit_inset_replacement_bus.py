"""Inset: a sagging double-decker stands across the rails."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import railway, station, wayside
from art.props.answers_moods import sky
from art.props.station import (
    AMBER,
    CREAM,
    PANE,
    SOOT,
    STEAM,
    STEEL,
)


def picture() -> Array:
    s = Scene(88)
    station.ground(s)
    railway.track(s, [(-9, 0, -2.6), (12, 0, 0.5)], 30)
    with s.at(roll=-4):
        s.box((0, 1.2, 3.4), (2.4, 1.3, 5.6), Paint("#48887c"), 0.12)
        s.box((0, 2.95, 3.3), (2.4, 2.2, 5.8), Paint("#387068"), 0.25)
        s.box((0, 2.85, 3.3), (2.46, 0.5, 5.86), CREAM)
        s.box((0, 1.1, 0.2), (1.2, 1.1, 1.2), Paint("#48887c"), 0.2)
        s.box((0, 1.08, -0.42), (0.85, 0.9, 0.06), STEEL, 0.15)
        for x in np.linspace(-0.3, 0.3, 6):
            s.line([(x, 0.7, -0.46), (x, 1.45, -0.46)], 1.4)
        with s.at(0, 2.85, 0.3):
            s.rect(-0.8, -0.17, 1.6, 0.34, PANE)
            station.print_line(s, -0.7, -0.07, 1.4, 0.14)
        for y in (2.2, 3.48):
            for z in np.linspace(1.1, 5.5, 5):
                s.box((0, y, z), (2.44, 0.55, 0.85), PANE)
            for x in (-0.52, 0.52):
                s.box((x, y, 0.4), (0.9, 0.55, 0.04), PANE, 0.06)
        for side in (-1, 1):
            s.ball((side * 0.85, 1.3, -0.25), 0.2, AMBER)
            for z in (0.4, 4.8):
                s.tube([(side * 0.85, 0.52, z), (side * 1.25, 0.52, z)], 0.55, SOOT, sides=20)
                s.ball((side * 1.25, 0.52, z), (0.06, 0.28, 0.28), CREAM)
    wayside.puffs(s, [(0.2, 1.7, -0.2), (1.2, 2.3, -0.6), (1.7, 3.8, -0.8)], [0.08, 0.2, 0.36], STEAM, 44)
    night = sky("#141c2c", "#385068", "#7890a0", (0.75, 0.3), 0.3)
    return station.hazard(s, Camera((-5, 1.7, -5.8), (-0.2, 2, 1.8), 38, 5), fog="#304458", sky=night)
