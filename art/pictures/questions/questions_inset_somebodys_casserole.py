"""Inset: a foil-covered dish, left on the doorstep."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import answers_archive as archive
from art.props import house, sets
from art.props.answers_archive import WALNUT
from art.props.answers_moods import SEED
from art.props.sets import OVER
from art.props.trilogy_moods import HOT


def picture() -> Array:
    s = Scene(SEED)
    s.box((0, -0.2, 0.2), (3.4, 0.4, 2.2), Paint("#786058", wear=1.5), 0.04)
    with s.at(y=-0.4):
        sets.chequer(s, "#483430", "#402c28", 1.1)
    with s.at(-1.5, 0, 1.2, scale=3.4):
        house.door(s, Paint(sets.EMBER))
    archive.wall(s, 1.4, WALNUT)
    glaze = Paint("#4890c8", shine=0.5, glow=0.35)
    with s.at(z=-0.1, scale=(0.9, 1.1, 0.7)):
        lathe(s, [(0.72, 0), (0.88, 0.15), (0.94, 0.6)], glaze, smooth=True)
        t, a = np.meshgrid(np.linspace(0, 1, 14), np.linspace(0, 2 * np.pi, 44), indexing="ij")
        r, y = np.interp(t, (0, 0.75, 1), (0.01, 0.97, 1)), np.interp(t, (0, 0.5, 0.78, 1), (0.76, 0.73, 0.66, 0.52))
        foil = np.stack([r * np.cos(a), y, r * np.sin(a)], -1) + s.rng.normal(0, 0.017, (14, 44, 3))
        foil[:, -1] = foil[:, 0]
        s.surface(foil, Paint("#d8e4ec", shine=1, wear=0.4, glow=0.4))
        for column in range(0, 44, 2):
            s.line(foil[s.rng.integers(5, 11) :, column] * 1.01, 0.6)
    for side in (-1, 1):
        with s.at(side * 0.88, 0.42, -0.1, pitch=90):
            ring(s, 0.2, 0.055, glaze)
    with s.at(0.15, 0.88, -0.2, yaw=20, pitch=70):
        archive.page(s, 0.55, 0.42, 0.1, 2, Paint("#f8d870", glow=0.2))
    return HOT.paint(s, OVER).image
