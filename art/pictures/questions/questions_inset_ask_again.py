"""Inset: a brass bell on the reception desk, just rung."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe
from art.props import sets, wayside
from art.props.answers_archive import WALNUT
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    sets.bright(s)
    brass = Paint("#f0b840", shine=0.8, glow=0.15, wear=0.7)
    lathe(s, [(0.88, 0), (0.88, 0.1), (0.74, 0.2), (0.3, 0.22), (0.3, 0.3)], WALNUT)
    lathe(s, [(0.76, 0.28), (0.72, 0.55), (0.5, 0.88), (0.08, 1.02)], brass, smooth=True)
    lathe(s, [(0.05, 1), (0.05, 1.2), (0.17, 1.22), (0.17, 1.29), (0, 1.32)], brass)
    for radius in (1, 1.17):
        for start in (10, 125):
            arc = np.insert(circle(radius, 6, start, start + 45) + (0, 0.55), 2, 0, 1)
            wayside.streak(s, arc, 0.026, Paint("#fff4c8", glow=1, ink=0.4))
    return KIND.paint(s, replace(FRONT, target=(0, 0.72, 0))).image
