"""Inset: a thin blue blanket slips off the rail of a hospital bed."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import sets, ward
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import ASH

BLANKET = Paint("#78acd8", wear=0.5, glow=0.12)


def picture() -> Array:
    s = Scene(SEED)
    sets.hospital(s, 1.3)
    with s.at(0, 0, 0.45, scale=1.35):
        ward.bed(s, ward.LINEN)
    for rail in (0.95, 1.17, 1.4):
        s.tube([(-1, rail, -0.25), (1, rail, -0.25)], 0.03, ward.CHROME)
    for x in (-1, 1):
        s.tube([(x, 0.65, -0.25), (x, 1.4, -0.25)], 0.035, ward.CHROME)
    t, u = np.meshgrid(np.linspace(0, 1, 37), np.linspace(0, 1, 49), indexing="ij")
    y = 1.46 - 0.9 * abs(t - 0.12) ** 1.15 * (0.85 + 1.0 * u) - 0.25 * u**3
    z = -0.25 - 0.2 * np.tanh((t - 0.12) * 9) - 0.09 * t * np.sin(u * 17 + 2 * t)
    cloth = np.stack([-0.55 + u * (1.15 - 0.25 * t) + 0.25 * t**2, y.clip(0.03), z + y.clip(None, 0)], -1)
    s.surface(cloth, BLANKET)
    for row in range(5, 36, 2):
        for column in range(1 + row % 4 // 2, 47, 3):
            s.line(cloth[row, column : column + 2] - (0, 0, 0.012), 1)
    return ASH.paint(s, FRONT).image
