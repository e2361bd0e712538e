"""Inset: a red rope across an aisle of shelves that runs on into violet."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.paintkit.shapes import lathe
from art.props import answers_archive as archive
from art.props.answers_archive import BRASS, PAPER, WALNUT, WAX
from art.props.answers_moods import SEED, VIOLET, key, sky


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -2, 9, 0.6, WALNUT)
    for side in (-1, 1):
        with s.at(side * 1.05, 0, 3.6, yaw=side * 90):
            archive.bookcase(s, -3.6, 3.6, 6)
        with s.at(side * 0.88, 0, -0.5):
            lathe(s, [(0.26, 0), (0.22, 0.06), (0.05, 0.14), (0.045, 1.15)], BRASS)
            s.ball((0, 1.22, 0), 0.11, BRASS)
    s.tube([(-0.88, 1.1, -0.5), (-0.45, 0.84, -0.5), (0, 0.78, -0.5), (0.45, 0.84, -0.5), (0.88, 1.1, -0.5)], 0.06, WAX)
    with s.at(0, 0.55, -0.6):
        archive.disc(s, 0.27, 0, 0.02, WAX)
        s.rect(-0.19, -0.05, 0.38, 0.1, PAPER, -0.005)
    return VIOLET.paint(
        s, Camera((0.2, 1.1, -4.2), (0, 0.95, 0), 37, roll=7), key((-0.4, 2.4, -2.2), (0, 0.8, -0.5), "#f0dcff", 2.6),
        Lamp((0, 1.5, 4), "#b080ff", 3, 2), sky=sky("#583898", "#9868e0", "#e0ccff", (0.52, 0.42), 0.2),
    ).image  # fmt: skip
