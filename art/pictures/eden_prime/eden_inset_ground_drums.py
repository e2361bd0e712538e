"""Inset: hooves strike the earth, which cracks and throws up stones."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle, stroke
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props.eden_air import LOW, omen
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(72)
    land.plain(s, Paint("#684c38", ink=0))
    for x, y, z, roll in ((0.05, 0, -0.4, 10), (-0.95, 0.55, 0.5, -28), (1.1, 0.3, 1, 32)):
        with s.at(x, y, z, roll=roll):
            s.tube(
                [(0, 0.3, 0), (-0.1, 0.7, 0), (-0.1, 1.6, 0), (0.1, 2.8, 0)],
                [0.24, 0.18, 0.21, 0.13, 0.13, 0.22, 0.2, 0.3],
                herd.CREAM,
                sides=18,
            )
            for side in (-1, 1):
                s.tube([(side * 0.16, 0, -0.1), (side * 0.09, 0.4, 0)], [0.2, 0.19, 0.14], herd.HOOF, sides=16)
    with s.at(0.05, 0.01, -0.4, pitch=90):
        for ray in circle(1, 9):
            path = np.linspace(0.3, 1.6, 5)[:, None] * ray + s.rng.normal(0, 0.07, (5, 2))
            stroke(s, path, 0.05, Paint("#ff9838", glow=1.1, ink=0))
    for point in s.rng.normal((0, 0.45, -0.4), (0.8, 0.25, 0.3), (30, 3)):
        land.boulder(s, point, s.rng.uniform(0.03, 0.08))
    land.dust(s, (0, 0.1, 3), (1.6, 0.15, 0.3), 40, 0.4)
    return omen(s, replace(LOW, eye=(0, 1.7, -6), target=(0, 0.6, 0), roll=-9), low="#983c38")
