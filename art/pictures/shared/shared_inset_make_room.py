"""Inset: a bench with the pack moved to one end and a green cushion left free."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import traveller
from art.props.families import MOSS, PATIENCE
from art.props.wayside import IRON, WOOD


def picture() -> Array:
    s = Scene(107)
    PATIENCE.land(s)
    with s.at(yaw=-14):
        for y in (0.82, 1.02, 1.22):
            s.box((0, y, 0.3), (2.2, 0.14, 0.05), WOOD)
        for z in (-0.25, -0.05, 0.15):
            s.box((0, 0.55, z), (2.2, 0.06, 0.18), WOOD)
        for x in (-1.02, 1.02):
            s.tube([(x, 0, 0.4), (x, 0.55, 0.3), (x, 1.35, 0.36)], 0.045, IRON)
            s.tube([(x, 0, -0.35), (x, 0.5, -0.28), (x, 0.8, -0.3), (x, 0.85, 0.3)], 0.045, IRON)
        with s.at(-0.62, 0.58, -0.05, roll=5, scale=0.78):
            traveller.pack(s)
        with s.at(0.45, 0.66, -0.05):
            s.ball((0, 0, 0), (0.42, 0.11, 0.27), MOSS)
    return PATIENCE.paint(
        s, Camera((0, 0.85, -4.6), (0, 0.8, 0), 34), Lamp((0.5, 1.4, -0.5), "#ffe8a0", 1.5, 0.8), sun=(0.66, 0.3, 0.15)
    )
