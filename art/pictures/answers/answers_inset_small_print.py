"""Inset: a lens over the foot of a contract, where one clause burns red."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props.answers_archive import BRASS, FACE_UP, SOOT, WALNUT, WAX
from art.props.answers_moods import DUST, SEED, key

CAMERA = Camera((0.1, -1.1, -4.2), (0, 0, 0), 36, roll=-9)


def enlarged(s: Scene, radius: float) -> None:
    for row, y in enumerate(np.arange(-0.44, 0.5, 0.2)):
        ink = Paint("#d02410" if row == 2 else "#30221a", glow=0.9, ink=0)
        half = np.sqrt(radius**2 - (abs(y + 0.04) + 0.08) ** 2)
        archive.scrawl(s, half, y, 0.075, ink)
        if row == 2:
            s.tube([(-half, y - 0.04, -0.02), (half, y - 0.035, -0.02)], [0.008, 0.018, 0.008], ink, sides=4)


def picture() -> Array:
    s = Scene(SEED)
    with s.at(z=0.08, pitch=-FACE_UP):
        archive.boards(s, 3, -3, 3, 0.6, WALNUT)
    with s.at(-0.05, 0.3, 0.05, roll=3):
        archive.page(s, 2.1, 2.9, 0.03, 46, Paint("#c8b48c", wear=0.8, hatch=0.6))
    with s.at(-0.7, -0.8, -0.08):
        for roll in (-25, 12):
            with s.at(roll=roll):
                s.rect(-0.05, -0.45, 0.11, 0.45, WAX, roll * 0.0005)
        archive.disc(s, 0.18, -0.05, 0, WAX)
        archive.hoop(s, 0.12, 0.015, WAX, -0.05)
    with s.at(-0.12, 0.02, -0.5, pitch=-8):
        archive.disc(s, 0.64, 0, 0.01, Paint("#ffdc98", glow=0.85, wear=1.2))
        enlarged(s, 0.62)
        archive.hoop(s, 0.66, 0.05, BRASS, -0.03)
        archive.hoop(s, 0.715, 0.025, SOOT)
        with s.at(roll=-34):
            s.tube([(0.68, 0, 0), (0.95, 0, 0)], [0.07, 0.04, 0.08], BRASS)
            s.tube([(0.95, 0, 0), (1.8, 0, 0)], [0.075, 0.1, 0.115, 0.08], Paint("#9c5434", shine=1.2))
    return DUST.paint(s, CAMERA, key((-1.5, 1.3, -2.2), (0, 0, 0), "#ffdcb0", 1.9)).image
