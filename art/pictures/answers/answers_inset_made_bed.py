"""Inset: a bed, smooth and tucked in, with slippers side by side."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import belongings
from art.props.answers_archive import BRASS, IRON, PAPER
from art.props.answers_moods import GREY, SEED, key


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 4, -2.6, 1.6, 0.5, Paint("#585c68"))
    archive.wall(s, 1.4, Paint("#687488"), 0.32)
    with s.at(y=0.68):
        belongings.sheet(s, 1.4, 2.3, Paint("#90a8d0", wear=0.6), 0.42)
        with s.at(0, 0.03, 0.45):
            belongings.sheet(s, 1.48, 0.3, PAPER, 0.05)
        with s.at(0, 0.2, 0.95, pitch=-30):
            s.tube([(-0.55, 0, 0), (0.55, 0, 0)], [0.2, 0.28, 0.29, 0.28, 0.2], PAPER, squash=0.6, sides=20)
    for z, top in ((1.25, 1.55), (-1.25, 0.85)):
        s.tube([(-0.75, top - 0.1, z), (0, top + 0.05, z), (0.75, top - 0.1, z)], 0.035, IRON)
        for x in np.linspace(-0.75, 0.75, 7):
            s.tube([(x, 0.3, z), (x, top + 0.05 - 0.26 * x * x, z)], 0.016, IRON)
        for x in (-0.75, 0.75):
            s.tube([(x, 0, z), (x, top, z)], 0.04, IRON)
            s.ball((x, top + 0.05, z), 0.08, BRASS)
    for z in (-0.3, -0.02):
        s.ball((1.25, 0.02, z), (0.26, 0.03, 0.11), PAPER)
        s.ball((1.36, 0.05, z), (0.17, 0.1, 0.115), Paint("#d08878"))
    return GREY.paint(
        s, Camera((3.2, 2.6, -3.3), (0.15, 0.6, 0), 37, roll=-4), key((2.4, 3, -0.4), (0, 0.7, 0), "#e8ecff", 3)
    ).image
