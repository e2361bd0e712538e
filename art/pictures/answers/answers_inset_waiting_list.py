"""Inset: a list unrolls from its spindle, over a chair and across the floor."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, spline
from art.props import answers_archive as archive
from art.props.answers_archive import BRASS, PAPER, SOOT, WALNUT, WAX
from art.props.answers_moods import DUST, SEED, key


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 4, -2.4, 1.4, 0.5, WALNUT)
    archive.wall(s, 1.3, Paint("#685038"), 0.32)
    for x in (-1.1, 0, 1.1):
        with s.at(x, 0, 0.55, scale=1.55):
            archive.chair(s, Paint("#d0a870"))
    run = spline(
        [
            (0, 2, 0.9),
            (0, 1.5, 0.75),
            (0, 0.86, 0.55),
            (0, 0.78, 0.15),
            (0.05, 0.2, 0),
            (0.2, 0.04, -0.5),
            (0.4, 0.22, -0.9),
            (0.6, 0.04, -1.4),
        ],
        60,
    )
    s.surface(np.stack([run - (0.36, 0, 0), run + (0.36, 0, 0)], 1), PAPER)
    for point in run[2::2] + (0, 0.012, -0.012):
        s.tube([point - (0.14, 0, 0), point + (s.rng.uniform(0.1, 0.3), 0, 0)], 0.009, SOOT, sides=4)
        s.ball(point - (0.25, 0, 0), 0.02, WAX, 5)
    s.tube([(-0.38, 2, 1), (0.38, 2, 1)], 0.17, PAPER, sides=20)
    s.tube([(-0.55, 2, 1), (0.55, 2, 1)], 0.05, BRASS)
    return DUST.paint(
        s, Camera((1.5, 1.9, -4), (0.05, 0.95, 0.2), 37, roll=6), key((-0.8, 2.8, -2), (0, 0.8, 0), "#ffd8a0", 2.6)
    ).image
