"""Inset: the blue and white plate, glued back together."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import house, keepings, sets
from art.props.answers_archive import FACE_UP
from art.props.answers_moods import SEED
from art.props.belongings import CREAM
from art.props.sets import FRONT
from art.props.trilogy_moods import KIND

SEAMS = (20, 150, 190, 285, 330)  # degrees, where it broke in Questions


def picture() -> Array:
    s = Scene(SEED)
    sets.bright(s, 0.7)
    with s.at(0, 0.95, 0.2, pitch=12, scale=0.92):
        with s.at(pitch=-FACE_UP):
            keepings.plate(s)
        for turn in np.radians(SEAMS):
            seam = np.linspace((0.3, -0.18), (np.cos(turn), np.sin(turn)), 7)
            seam[1:-1] += s.rng.normal(0, 0.028, (5, 2))
            lift = np.interp(np.linalg.norm(seam, axis=1), (0.55, 0.68, 1), (0.04, 0.1, 0.14))
            for a, b in zip(np.column_stack([seam, -lift]), np.column_stack([seam, -lift])[1:], strict=False):
                s.tube([a, b], 0.02, Paint("#d89020", glow=0.4, ink=0.6), sides=5)
    with s.at(0.75, 0.1, -0.5, yaw=20):
        s.tube([(-0.15, 0, 0), (0.45, 0, 0)], [0.1, 0.09, 0.03], house.GINGHAM)
        s.tube([(-0.4, 0, 0), (-0.15, 0, 0)], [0.015, 0.06], CREAM)
    return KIND.paint(s, FRONT, dim=0.85).image
