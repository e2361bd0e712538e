"""Inset: a folded newspaper with the crossword half done, and a pencil."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import stroke
from art.props import keepings, sets
from art.props.answers_archive import FACE_UP, PAPER, SOOT
from art.props.answers_moods import SEED
from art.props.sets import ABOVE
from art.props.trilogy_moods import ASH

BLACK_SQUARES = {(0, 3), (1, 1), (1, 5), (2, 3), (3, 0), (3, 2), (3, 5), (4, 4), (5, 1)}


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, sets.GREEN, 4, "#485c50")
    with s.at(0, 0.06, 0, yaw=-12, pitch=FACE_UP):
        for i in range(3):
            s.box((0.03 * i, -0.03 * i, 0.02 * i), (2.3, 1.75, 0.018), PAPER)
        for row in range(6):
            for column in range(6):
                black = (row, column) in BLACK_SQUARES
                with s.at(-0.92 + column * 0.25, 0.5 - row * 0.25, -0.015):
                    s.rect(-0.125, 0, 0.25, 0.25, SOOT if black else replace(keepings.WHITE, ink=1.6))
                    if row < 3 and not black:
                        stroke(s, s.rng.uniform((-0.07, 0.05), (0.07, 0.2), (4, 2)), 0.02, keepings.BIRO, -0.005)
        for y in np.arange(-0.72, 0.76, 0.11):
            s.line([(0.58, y, -0.02), (s.rng.uniform(0.85, 1.05), y, -0.02)], 0.9)
    with s.at(0, 0.14, -0.4, yaw=18, scale=1.35):
        keepings.pencil(s, Paint("#d84828", glow=0.2))
    return ASH.paint(s, ABOVE).image
