"""Inset: a parking meter in the rain at night, with its red flag up."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring, slab
from art.props import keepings, sets
from art.props.answers_archive import BRASS, IRON, SOOT
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import ASH


def picture() -> Array:
    s = Scene(SEED)
    metal = Paint("#90a4a0", shine=0.6, wear=1.2)
    s.tube([(0, -1, 0), (0, 0.3, 0)], 0.11, metal, sides=16)
    s.prism([(-0.2, 0.1), (0.2, 0.1), (0.56, 0.95), (0.56, 1.25), (-0.56, 1.25), (-0.56, 0.95)], -0.2, 0.2, metal)
    with s.at(y=1.25):
        slab(s, circle(0.56, 20, 0, 180), -0.2, 0.2, metal)
        s.flat(circle(0.45, 20, 0, 180), Paint("#e0ecd0", glow=0.7), -0.21)
        s.flat(np.vstack([(0, 0.01), circle(0.41, 10, 45, 150)]), replace(keepings.RED, glow=1.1, ink=1), -0.22)
    s.box((-0.22, 0.95, -0.2), (0.06, 0.24, 0.03), SOOT)
    with s.at(0.15, 0.88, -0.22):
        ring(s, 0.15, 0.03, BRASS)
        s.box((0, 0, -0.04), (0.3, 0.07, 0.1), BRASS)
    s.rect(-0.14, 0.35, 0.28, 0.22, IRON, -0.205)
    s.box((0, 1, 7), (12, 7, 0.2), Paint("#283834"))
    for x in np.arange(-4, 3, 0.9):
        for y in np.arange(-1, 3.5, 1.1):
            s.rect(x, y, 0.5, 0.55, Paint(str(s.rng.choice(["#182420", "#182420", "#609070"])), glow=0.7), 6.85)
    sets.rain(s, 60)
    return ASH.paint(s, FRONT).image
