"""Inset: a crook-handled stick, bound with brass and planted on the road."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring
from art.props import traveller, wayside
from art.props.families import THRIFT, WIDE


def picture() -> Array:
    s = Scene(133)
    THRIFT.land(s)
    wayside.flagstones(s, 1.6, -2, 20, 0.45)
    with s.at(-0.45, 0, -0.4, roll=-24):
        ash = Paint("#c08848", wear=1.4, shine=0.3)
        s.tube([(0, 0, 0), (0.02, 0.8, 0), (0, 1.6, 0)], [0.06, 0.08, 0.085], ash, ridges=0.12, sides=20)
        with s.at(0.27, 1.6):
            ring(s, 0.27, 0.085, ash, -25, 180)
        s.ball((0.515, 1.48, 0), 0.105, THRIFT.accent)
        for y, length in ((0, 0.25), (1.32, 0.16)):
            s.tube([(0, y, 0), (0, y + length, 0)], 0.08 + y * 0.022, THRIFT.accent, sides=16)
        for y in (0.55, 0.8, 1.05):
            s.prism(
                np.array([(-0.07, 0.08), (-0.07, -0.02), (0, -0.1), (0.07, -0.02), (0.07, 0.08)]) + (0.015, y),
                -0.11,
                0,
                THRIFT.accent,
            )
        traveller.ribbon(
            s, [(0, 1.25, 0), (-0.35, 1.1, 0), (-0.6, 1.12, 0), (-0.9, 0.92, 0)], [0.08, 0.17], traveller.SCARF
        )
    return THRIFT.paint(s, WIDE)
