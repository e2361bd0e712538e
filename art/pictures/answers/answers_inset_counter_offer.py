"""Inset: her locket lies open on a cushion, offered in return."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import BRASS, WALNUT
from art.props.answers_moods import SEED, VIOLET, key


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -2, 2, 0.6, WALNUT)
    archive.wall(s, 1.6, Paint("#584868"))
    with s.at(0, 0.55, 0.1, yaw=10), s.at(pitch=42):
        u, v = np.meshgrid(np.linspace(-1, 1, 30), np.linspace(-1, 1, 30))
        puff = ((1 - u**4) * (1 - v**4)) ** 0.5
        s.surface(
            np.stack([u * (1.15 + 0.1 * v**2), v * (0.8 + 0.1 * u**2), -0.25 * puff], -1), Paint("#8850b8", wear=1.4)
        )
        for x, y in chamfer(2.5, 1.8, 0)[::2]:
            s.ball((x, y, 0), 0.08, BRASS)
        with s.at(0, -0.1, -0.38, scale=0.52):
            things.locket(s)
        things.chain(
            s,
            [(0.4, 0.42, -0.35), (0.7, 0.7, -0.22), (0, 0.75, -0.22), (-0.7, 0.6, -0.25), (-1.1, 0.8, -0.1)],
            20,
            BRASS,
        )
    return VIOLET.paint(
        s, Camera((0, 2.2, -4), (0, 0.6, 0), 36, roll=7), key((-1.2, 2.8, -1.8), (0, 0.5, 0), "#f8e4e8", 2.6)
    ).image
