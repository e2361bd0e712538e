"""Inset: a coin spinning on a bare stair."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring, slab
from art.props import sets, wayside
from art.props.answers_moods import SEED
from art.props.sets import OVER
from art.props.trilogy_moods import RAIN


def picture() -> Array:
    s = Scene(SEED)
    sets.treads(s, "#485064")
    silver, trail = Paint("#e0e8f0", shine=0.8, glow=0.2, wear=0.6), Paint("#d0e0f8", glow=0.8, ink=0)
    with s.at(0, 0.66, -0.2, roll=12, yaw=-38, scale=0.66):
        slab(s, circle(1), -0.08, 0.08, silver)
        with s.at(z=-0.08):
            ring(s, 0.9, 0.05, silver)
        relief = Paint("#8894a8", ink=0, wear=0.3)
        face = [(0.05, 0.6), (-0.25, 0.5), (-0.33, 0.26), (-0.47, 0.05), (-0.34, 0), (-0.33, -0.22), (-0.12, -0.26)]
        back = [(-0.18, -0.58), (0.38, -0.5), (0.22, -0.15), (0.42, 0.12), (0.38, 0.45)]
        head = np.array(face + back)
        for a, b in zip(head, np.roll(head, 1, 0), strict=True):
            s.flat([(0, 0), a, b], relief, -0.09)
        s.line(np.insert(np.vstack([head, head[:1]]), 2, -0.1, 1), 1.2)
    for y, radius, start in ((0.35, 0.9, 170), (0.7, 1.02, 265), (1.0, 0.88, 150), (0.03, 0.5, 190)):
        x, z = circle(radius, 7, start, start + 110).T
        wayside.streak(s, np.column_stack([x, y + 0.12 * x * (y > 0.1), z * 0.7 - 0.2]), 0.016, trail)
    return RAIN.paint(s, replace(OVER, eye=(0.5, 1.7, -4))).image
