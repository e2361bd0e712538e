"""Inset: a clipboard with a long form, and a pen on a chain."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, spline
from art.paintkit.shapes import ring, rounded, slab, stroke
from art.props import keepings, sets
from art.props.answers_archive import FACE_UP
from art.props.answers_moods import SEED
from art.props.belongings import STEEL
from art.props.sets import ABOVE
from art.props.trilogy_moods import ASH


def picture() -> Array:
    s = Scene(SEED)
    sets.lino(s, "#405850", 2.8)
    with s.at(-0.25, 0.06, 0.15, yaw=12, pitch=FACE_UP):
        slab(s, rounded(1.5, 1.95, 0.1), 0, 0.05, Paint("#885830"))
        s.box((0, -0.32, -0.02), (1.25, 2.25, 0.02), keepings.WHITE)
        for i, y in enumerate(np.arange(0.5, -1.4, -0.23)):
            s.rect(-0.52, y - 0.06, 0.13, 0.13, replace(keepings.WHITE, ink=2), -0.035)
            s.line([(-0.3, y - 0.04, -0.04), (s.rng.uniform(0.2, 0.52), y - 0.04, -0.04)], 1.1)
            if i < 3:
                stroke(s, [(-0.52, y + 0.02), (-0.45, y - 0.04), (-0.34, y + 0.12)], 0.035, keepings.RED, -0.045)
        s.box((0, 0.8, -0.07), (0.7, 0.22, 0.1), STEEL, 0.05)
        with s.at(0, 0.96, -0.08):
            ring(s, 0.1, 0.035, STEEL)
    with s.at(0.6, 0.14, -0.8, yaw=-62, scale=1.15):
        keepings.pencil(s, Paint("#2858a8", shine=0.4))
    for point in spline(
        [(0, 0.15, 1.1), (0.7, 0.05, 1.15), (1.2, 0.05, 0.75), (0.95, 0.05, 0.5), (1.14, 0.1, 0.2)], 30
    ):
        s.ball(point, 0.032, replace(STEEL, ink=0.4), 5)
    return ASH.paint(s, ABOVE).image
