"""Inset: a cold stove with the kettle on it, and her apron on its hook."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring, rounded
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import belongings
from art.props.answers_archive import IRON, PAPER, SOOT
from art.props.answers_moods import GREY, SEED, key


def picture() -> Array:
    s = Scene(SEED)
    enamel = Paint("#d8dce0", wear=0.6, shine=0.3)
    archive.boards(s, 4, -2, 1.4, 0.5, Paint("#585c68"))
    archive.wall(s, 1, Paint("#606c84"))
    for u in np.arange(-3, 3, 0.3):
        s.line([(u, 0, 0.99), (u, 3, 0.99)], 0.5)
        s.line([(-3, u, 0.99), (3, u, 0.99)], 0.5)
    with s.at(-0.4, 0, 0.4):
        s.box((0, 0.58, 0), (1.4, 1, 0.95), enamel, 0.05)
        s.box((0, 1.1, 0), (1.45, 0.06, 1), IRON)
        s.box((0, 0.48, -0.48), (1.15, 0.58, 0.05), enamel, 0.06)
        s.flat(rounded(0.75, 0.3, 0.06) + (0, 0.43), SOOT, -0.51)
        s.tube([(-0.5, 0.7, -0.56), (0.5, 0.7, -0.56)], 0.025, IRON)
        for x in np.linspace(-0.5, 0.5, 4):
            s.ball((x, 0.92, -0.48), 0.06, SOOT)
        with s.at(0, 1.13, -0.1, scale=0.58):
            belongings.kettle(s, Paint("#b0c0d8", shine=0.7), SOOT)
    with s.at(0.98, 1.75, 0.85):
        ring(s, 0.16, 0.02, PAPER, -20, 200)
        things.drape(
            s,
            [(-0.05, 0, 0.19, 0.03), (-0.4, 0, 0.21, 0.04), (-0.55, 0, 0.33, 0.06), (-1.3, 0, 0.4, 0.08)],
            Paint("#d08878"),
        )
        s.box((0, -0.52, -0.06), (0.66, 0.06, 0.03), PAPER)
        s.box((0, -0.85, -0.1), (0.28, 0.22, 0.02), PAPER, 0.04)
    return GREY.paint(
        s, Camera((0.9, 1.5, -4.2), (0, 1, 0.2), 35, roll=4), key((-2, 2.6, -2), (0, 1, 0), "#e8ecff", 2.8)
    ).image
