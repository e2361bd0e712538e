"""Inset: a bucket lies on its side, and its water sheets over the planks under a lamp."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import lathe, ring
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.eden_clay import Garden
from art.props.ferry_gear import FOAM, RED
from art.props.station import IRON, STEEL


def picture() -> Array:
    s, camera = Garden(11), Camera((0.1, 2.3, -4.6), (0.1, 0.4, 0), 37, -11)
    gear.decking(s, 0, "#887058", 2.2, 0.6)
    gear.plating(s, 2.2, "#384860", 0)
    with s.at(-1.1, 1.05, 2.15, scale=0.5):
        gear.porthole(s)
    turn = np.linspace(0, 2 * np.pi, 90)
    r = 1 + 0.16 * np.sin(5 * turn) + 0.1 * np.sin(8 * turn + 1)
    edge = np.column_stack([1.25 * r * np.cos(turn) - 0.4, 0.005 + 0 * r, 0.95 * r * np.sin(turn) - 0.45])
    s.surface(np.stack([edge * (0, 1, 0) + (-0.4, 0, -0.45), edge]), Paint("#88b4dc", glow=0.45, mirror=0.5, wear=0.5))
    s.tube(edge, 0.016, FOAM, rows=90, sides=5)
    for z in np.arange(-1.1, 0.3, 0.17):
        x, half = s.rng.normal(-0.85, 0.07), s.rng.uniform(0.12, 0.3)
        s.ball((x, 0.01, z), (half, 0.005, 0.04), Paint(night.GOLD, glow=1, ink=0), 6)
    with s.at(1.45, 0.46, 0.6, yaw=-32), s.at(roll=83):
        lathe(s, [(0, 0), (0.46, 0), (0.52, 0.4), (0.56, 0.75), (0.62, 1.15)], RED)
        lathe(s, [(0.44, 0.02), (0.6, 1.14)], IRON)
        with s.at(y=1.15, pitch=90):
            ring(s, 0.62, 0.04, STEEL)
        with s.at(y=1.1, yaw=90, pitch=75):
            ring(s, 0.68, 0.025, STEEL, 0, 180)
    with s.at(-0.1, 0, -0.45):
        gear.ripples(s, (0.18, 0.36, 0.56), 0.014)
    return night.hazard(s, camera, night.glow((-1, 1.1, 1.5), 1))
