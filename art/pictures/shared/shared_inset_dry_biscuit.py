"""Inset: a square of hardtack with a corner broken off, propped on a brass plate."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe
from art.props import wayside
from art.props.families import CLOSE, THRIFT


def picture() -> Array:
    s = Scene(131)
    THRIFT.bench(s)
    lathe(s, [(0, 0.03), (0.8, 0.03), (0.95, 0.12), (1.15, 0.15)], THRIFT.accent)
    crust = Paint("#ecd098", wear=1.6)
    with s.at(-0.1, 0.72, 0.1, yaw=-14, pitch=18, roll=6):
        s.prism(
            [(-0.62, -0.62), (0.62, -0.62), (0.62, 0.08), (0.42, 0.4), (0.1, 0.62), (-0.62, 0.62)], -0.08, 0.08, crust
        )
        for u in np.linspace(-0.56, 0.56, 8):
            for x, y in ((u, -0.6), (-0.6, u), (min(u, 0.02), 0.6), (0.6, min(u, 0.02))):
                s.ball((x, y, -0.01), 0.09, Paint("#d8a860", ink=0.5), 6)
        for x, y in np.argwhere(np.ones((4, 4)))[:-1] * 0.24 - 0.36:
            s.flat(circle(0.04, 10) + (x, y), Paint("#6c4420"), -0.085)
    wayside.rock(s, 0.72, 0.22, -0.45, 0.3, crust)
    for x, z in s.rng.normal((0.3, -0.6), (0.35, 0.1), (12, 2)):
        wayside.rock(s, x, 0.1, z, 0.05, crust)
    return THRIFT.paint(s, replace(CLOSE, eye=(0, 1.6, -4.2), target=(0, 0.65, 0)))
