"""Inset: a green ridge tent, pitched at dusk and lit from within."""

import numpy as np

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import traveller
from art.props.families import CLOSE, MOSS, PATIENCE
from art.props.wayside import WOOD


def picture() -> Array:
    s = Scene(103)
    PATIENCE.land(s)
    with s.at(0.3, 0, -0.3, yaw=-32):
        t, v = np.meshgrid(np.linspace(0, 1, 16), np.linspace(0, 1, 30), indexing="ij")
        for side in (-1, 1):
            sag = 0.09 * np.sin(np.pi * v) * (1 - t) + 0.08 * np.sin(np.pi * t) + 0.012 * np.sin(25 * v) * t
            s.surface(np.stack([side * 0.9 * t, 1.4 * (1 - t) - sag, 1.8 * v], -1), MOSS)
            s.flat(
                [(0, 1.36), (side * 0.86, 0), (side * 0.56, 0), (side * 0.42, 0.4)], Paint("#a8c468", glow=0.2), 0.01
            )
            s.tube([(0, 1.4, 0), (side * 1.2, 0.08, -0.5)], 0.012, things.ROPE)
            s.tube([(side * 1.18, 0, -0.5), (side * 1.25, 0.17, -0.52)], 0.025, WOOD)
        s.flat([(-0.7, 0), (0.7, 0), (0, 1.25)], Paint("#f0a840", glow=1, ink=0, wear=2), 0.14)
        for z in (0.05, 1.8):
            s.tube([(0, 1.1, z), (0, 1.58, z)], 0.028, WOOD)
        with s.at(0, 0.24, -0.1, scale=0.48):
            traveller.lantern(s)
    return PATIENCE.paint(s, CLOSE, Lamp((0.5, 0.4, -0.9), "#ffc060", 2.5, 0.7), sun=(0.78, 0.18, 0.06))
