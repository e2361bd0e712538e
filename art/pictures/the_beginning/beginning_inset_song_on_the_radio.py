"""Inset: the kitchen radio on the windowsill, with its dial glowing."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring, rounded, slab, stroke
from art.props import sets
from art.props.answers_archive import BRASS, OAK, SOOT, WALNUT
from art.props.answers_moods import SEED, sky
from art.props.belongings import CREAM, STEEL
from art.props.sets import FRONT
from art.props.trilogy_moods import GOLD


def picture() -> Array:
    s = Scene(SEED)
    sets.windowed(s, (-1.3, 1.3, 0.15, 2.8), "#503828", 0.7, OAK)
    s.box((0, 0.08, 0.1), (5, 0.14, 1.3), OAK)
    with s.at(0, 0.72, 0, yaw=-14):
        slab(s, rounded(1.85, 1.12, 0.24), -0.25, 0.3, Paint("#b84830", shine=0.4))
        s.flat(rounded(0.88, 0.8, 0.12) - (0.36, 0), CREAM, -0.26)
        for y in np.linspace(-0.28, 0.28, 6):
            s.box((-0.36, y, -0.26), (0.74, 0.04, 0.02), WALNUT)
        with s.at(0.5, 0.14, -0.27):
            s.flat(circle(0.28), Paint("#ffc050", glow=1.3))
            ring(s, 0.29, 0.035, BRASS)
            stroke(s, [(-0.05, -0.08), (0.13, 0.2)], 0.035, SOOT, -0.02)
        for x in (0.34, 0.66):
            s.ball((x, -0.34, -0.26), 0.09, CREAM)
        s.tube([(-0.6, 0.55, 0.1), (0.6, 1.3, 0.1)], [0.028, 0.016], STEEL)
    return GOLD.paint(s, FRONT, dim=0.85, sky=sky("#302838", "#785040", "#a87040", (0.5, 0.5))).image
