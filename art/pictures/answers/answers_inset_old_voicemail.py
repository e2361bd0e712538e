"""Inset: an answering machine with its tape inside and one light still on."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import rounded, slab
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import belongings
from art.props.answers_archive import IRON, LABEL, PAPER, SOOT, WALNUT
from art.props.answers_moods import SEED, VIOLET, key


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -2, 1.6, 0.6, WALNUT)
    archive.wall(s, 1.5, Paint("#786888"), 0.32)
    with s.at(0, 0.55, 0, yaw=-14), s.at(pitch=48):
        slab(s, rounded(2.3, 1.5, 0.14), 0, 0.4, Paint("#c8c0b0"))
        s.box((-0.35, 0.2, 0), (1.3, 0.8, 0.06), SOOT, 0.05)
        s.rect(-0.92, 0, 1.14, 0.5, LABEL, -0.035)
        for x in (-0.65, -0.05):
            with s.at(x, 0.2, -0.06, scale=0.17):
                belongings.wheel(s, SOOT, SOOT, 3)
        for i in range(4):
            s.box((-0.83 + i * 0.32, -0.48, -0.04), (0.27, 0.26, 0.12), IRON, 0.03)
        s.flat([(-0.58, -0.56), (-0.42, -0.48), (-0.58, -0.4)], PAPER, -0.105)
        for y in np.linspace(0.1, 0.55, 5):
            s.rect(0.48, y, 0.5, 0.04, SOOT, -0.005)
        s.ball((0.73, -0.35, 0), 0.17, Paint("#f02810", glow=1.5, core="#ffb060"))
    things.coil(s, [(-1.1, 0.3, 0.2), (-1.3, 0.06, -0.5), (-0.5, 0.06, -1.1)], 0.045, 20, 0.016, SOOT)
    return VIOLET.paint(
        s, Camera((0, 2.2, -4), (0, 0.5, 0), 36, roll=-6), key((-1.3, 2.6, -1.6), (0, 0.5, 0), "#e0d0ff", 2.4)
    ).image
