"""Inset: a wooden trunk with two rope handles, halfway down the stairs."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, slab
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import house, sets
from art.props.answers_archive import BRASS, IRON
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    archive.wall(s, 0.9, Paint(sets.TEAL))
    for i in range(-5, 6):
        s.box((i * 0.55, i * 0.2 - 1.3, 0.1), (0.55, 3, 1.6), house.GLOSS)
        s.box((i * 0.55 - 0.03, i * 0.2 + 0.2, 0.08), (0.62, 0.06, 1.68), house.PINE)
    with s.at(-0.12, 0.32, -0.1, roll=20):
        wood = Paint("#b06830")
        for y in (0.12, 0.35, 0.58):
            s.box((0, y, 0), (1.5, 0.23, 0.85), wood)
        with s.at(0, 0.7, 0, yaw=90, scale=(1, 0.55, 1)):
            slab(s, circle(0.44, 12, 0, 180), -0.77, 0.77, wood)
            for z in (-0.5, 0.5):
                slab(s, circle(0.46, 12, 0, 180), z - 0.05, z + 0.05, IRON)
        s.box((0, 0.62, -0.44), (0.18, 0.24, 0.04), BRASS, 0.03)
        for side in (-1, 1):
            s.box((side * 0.5, 0.35, 0), (0.1, 0.7, 0.88), IRON)
            loop = np.array(
                [(0.75, 0.55, -0.3), (1.05, 0.66, -0.3), (1.17, 0.48, -0.3), (1.0, 0.32, -0.3), (0.75, 0.36, -0.3)]
            )
            things.rope(s, loop * (side, 1, 1), 0.045)
    return KIND.paint(s, replace(FRONT, eye=(-0.6, 1.5, -4.4), target=(-0.25, 0.8, 0))).image
