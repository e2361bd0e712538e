"""Inset: a plate in pieces on the kitchen tiles."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.paintkit.shapes import circle
from art.props import house, keepings, sets
from art.props.answers_archive import FACE_UP
from art.props.answers_moods import SEED
from art.props.sets import ABOVE
from art.props.trilogy_moods import HOT

BREAKS = (20, 150, 190, 285, 330, 380)  # degrees round the plate


def picture() -> Array:
    s = Scene(SEED)
    sets.chequer(s, "#884838", "#50241c", 0.9)
    for start, end in zip(BREAKS, BREAKS[1:], strict=False):
        x, z = circle(s.rng.uniform(0.14, 0.36), 3, start, end)[1]
        with s.at(x, 0.07, z * 0.8, yaw=s.rng.normal(0, 14), scale=0.88), s.at(pitch=FACE_UP):
            s.prism(np.vstack([(0.3, -0.18), circle(1, 14, start, end)]), 0, 0.05, replace(keepings.WHITE, ink=0.5))
            inner, outer = (circle(r, 12, start, end) for r in (0.68, 0.92))
            s.frame(inner, outer, -0.01, 0, replace(house.BLUE, ink=0, glow=0.3), skip=0)
            for dot in circle(0.8, 5, start, end)[1:-1]:
                s.flat(circle(0.045, 8) + dot, replace(keepings.WHITE, ink=0), -0.015)
    for x, z in s.rng.normal(0, 0.75, (22, 2)):
        with s.at(x, 0.03, z, yaw=s.rng.uniform(0, 360), pitch=FACE_UP):
            s.prism(circle(s.rng.uniform(0.04, 0.1), 3) * (1.5, 1), 0, 0.03, keepings.WHITE)
    return HOT.paint(s, ABOVE).image
