"""Inset: a quill stands in its ink over a contract with one line left blank."""

import numpy as np

from art.paintkit import flora
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, stroke
from art.props import answers_archive as archive
from art.props.answers_archive import FACE_UP, LABEL, PAPER, SOOT, WALNUT, WAX
from art.props.answers_moods import SEED, VIOLET, key


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -2.2, 1.8, 0.6, WALNUT)
    archive.wall(s, 1.7, Paint("#685080"))
    with s.at(-0.25, 0.03, -0.35, yaw=14), s.at(pitch=FACE_UP):
        archive.page(s, 1.6, 2, 0.01, 0)
        for y in np.linspace(0.1, 0.8, 4):
            archive.scrawl(s, 0.65, y, 0.08, SOOT)
        stroke(s, [(-0.35, -0.6), (0.65, -0.6)], 0.035, SOOT, -0.04)
        for side in (-1, 1):
            stroke(s, [(-0.68, -0.48 + side * 0.14), (-0.42, -0.48 - side * 0.14)], 0.06, WAX, -0.04)
        s.tube([(-0.85, 1, -0.14), (0.85, 1, -0.14)], 0.14, PAPER, sides=18)
    with s.at(0.75, 0, 0):
        lathe(s, [(0.32, 0), (0.34, 0.25), (0.14, 0.36), (0.17, 0.48), (0, 0.44)], Paint("#484068", shine=1.2))
        with s.at(0, 0.4, 0, roll=38):
            s.tube([(0, 0, 0), (0, 0.6, 0)], 0.022, LABEL)
            with s.at(y=0.3, scale=(0.7, 1, 1)):
                flora.leaf(s, 1.4, Paint("#f0e8f8", glow=0.3), 0.1, 12)
    return VIOLET.paint(
        s, Camera((0, 2.6, -3.8), (0, 0.5, 0), 37, roll=-7), key((-1.2, 2.8, -1.4), (0, 0.3, 0), "#e8d8ff", 2.6)
    ).image
