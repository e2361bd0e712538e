"""Inset: an empty road, leaving a row of houses at dawn."""

from dataclasses import replace

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import house, keepings, wayside
from art.props.answers_archive import FACE_UP, SOOT
from art.props.answers_moods import SEED, sky
from art.props.trilogy_moods import RAIN


def picture() -> Array:
    s = Scene(SEED)
    with s.at(pitch=FACE_UP):
        s.rect(-80, -10, 160, 120, Paint("#38443c", ink=0))
        s.rect(-1.5, -10, 3, 100, Paint("#9098b0", glow=0.3), -0.01)
        for z in np.arange(-4, 40, 2.6):
            s.rect(-0.07, z, 0.14, 1.3, replace(keepings.WHITE, glow=0.7, ink=0.3), -0.02)
    wayside.hills(s)
    for z in (4, 7, 10):
        with s.at(-3.1, 0, z):
            s.prism([(-1.1, 0), (1.1, 0), (1.1, 2.2), (0, 3.2), (-1.1, 2.2)], 0, 2.6, Paint("#786068"))
            s.box((0.3, 3.2, 1), (0.35, 0.8, 0.5), Paint("#584850"))
            s.rect(0.1, 0.9, 0.7, 0.8, Paint("#ffc060", glow=1.2 * (z == 4)), -0.01)
            with s.at(z=-0.12):
                house.window(s, (0.1, 0.8, 0.9, 1.7), SOOT)
    for z in (3, 10, 18, 28):
        s.tube([(2, 0, z), (2, 3.6, z)], 0.06, SOOT)
        for y in (3.1, 3.35, 3.58):
            s.box((2, y, z), (0.7, 0.05, 0.05), SOOT)
    s.line([(2.4, 3.3, -4), (2.4, 3, 0), (2.4, 3.3, 3), (2.4, 3, 6.5), (2.4, 3.3, 10), (2.4, 3.3, 28)])
    dawn = sky("#283050", "#9888a8", "#f8c8a0", (0.58, 0.48), 0.2)
    return RAIN.paint(s, Camera((0.3, 1.7, -6), (-0.5, 1.5, 4), 40), dim=0.5, sky=dawn).image
