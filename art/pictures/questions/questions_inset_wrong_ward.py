"""Inset: coloured lines on the linoleum, which branch at a corner."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array, unit
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import stroke
from art.props import sets
from art.props.answers_archive import FACE_UP
from art.props.answers_moods import SEED, sky
from art.props.trilogy_moods import ASH


def picture() -> Array:
    s = Scene(SEED)
    sets.lino(s, "#68786c", far=7)
    for side in (-1, 1):
        s.box((side * 2.75, 1.9, 3.1), (3.6, 2.2, 3), Paint(sets.GREEN))
        s.box((side * 2.75, 0.4, 3.1), (3.64, 0.8, 3.04), Paint("#38544c"))
    routes = (
        ("#e04828", [(-0.3, -3), (-0.3, 0.1), (-0.5, 0.35), (-1.0, 0.35)]),
        ("#f0c038", [(0, -3), (0, 1.6)]),
        ("#4890d8", [(0.3, -3), (0.3, -0.5), (0.5, -0.25), (0.95, -0.25)]),
    )
    with s.at(pitch=FACE_UP):
        for tint, route in routes:
            line, points = Paint(tint, glow=0.5, ink=0, wear=1.3), np.array(route)
            stroke(s, points, 0.17, line, -0.01)
            ahead = unit(points[-1] - points[-2]) * 0.26
            across = ahead[::-1] * (1, -1)
            s.flat(points[-1] + np.array([across, ahead * 1.6, -across]), line, -0.012)
    return ASH.paint(
        s, Camera((0.2, 2.9, -3.8), (0, 0, 0.4), 35), sky=sky("#102018", "#203830", "#203830", (0, 0))
    ).image
