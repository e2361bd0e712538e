"""Inset: a recipe card in blue loops, with her spectacles left on it."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props.answers_archive import BRASS, FACE_UP, PAPER, WALNUT, WAX
from art.props.answers_moods import DUST, SEED, key


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -2.2, 2.6, 0.6, WALNUT)
    ink = Paint("#304888", ink=0, wear=0)
    with s.at(0, 0.02, 0.1, yaw=-9), s.at(pitch=FACE_UP):
        s.rect(-1.1, -0.85, 2.2, 1.8, PAPER)
        s.rect(-1.1, 0.62, 2.2, 0.025, WAX, -0.004)
        for y, end in ((0.35, 0.85), (0.05, 0.6), (-0.25, 0.1)):
            t = np.linspace(0, (end + 0.9) * 36, 160)
            swell = np.interp(t, np.arange(12) * 6.3, s.rng.choice([0.035, 0.05, 0.12], 12))
            loops = np.column_stack(
                [t / 36 - 0.9 + 0.05 * np.sin(t) - swell * np.cos(t) * 0.4, y - swell * np.cos(t), t * 0 - 0.01]
            )
            s.tube(loops, 0.012, ink, rows=160, sides=4)
        with s.at(0.35, -0.68, -0.12, roll=18):
            for side in (-1, 1):
                with s.at(side * 0.37):
                    archive.hoop(s, 0.29, 0.035, Paint("#983c24", shine=0.6))
                    archive.disc(s, 0.28, 0, 0.01, Paint("#c8d8d8", shine=1, hatch=0.2))
                s.tube([(side * 0.66, 0.05, 0), (side * 0.6, 0.25, 0.04), (-side * 0.3, 0.4, 0.08)], 0.022, WALNUT)
            s.tube([(-0.1, 0.06, 0), (0, 0.12, 0), (0.1, 0.06, 0)], 0.03, BRASS)
    return DUST.paint(
        s, Camera((0, 3.9, -2.3), (0, 0, 0), 36, roll=-4), key((-1.3, 2.8, -1), (0, 0, 0), "#ffe0b8", 2.2)
    ).image
