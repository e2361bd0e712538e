"""Inset: the air splits above an open ledger, and its pages lift toward the crack."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import answers_archive as archive
from art.props.answers_archive import WALNUT
from art.props.answers_fracture import VIVID, fracture
from art.props.answers_moods import SEED, VIOLET, key

CAMERA = Camera((0.2, 1.35, -4.2), (0, 1.0, 0), 38, roll=-5)


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -1.6, 1, 0.5, WALNUT)
    with s.at(0.1, 0, 3, yaw=12), s.at(y=-1.5):
        archive.bookcase(s, -3.4, 3.4, 8, 0.66)
    with s.at(0.2, 0.05, -0.1, yaw=-12, pitch=-12):
        archive.open_book(s, 0.8, 1.0, WALNUT)
    for x, y, roll in ((0.85, 0.72, 30), (-0.9, 1.35, -40), (1.15, 1.2, 75)):
        with s.at(x, y, 0.2, roll=roll, yaw=s.rng.normal(0, 25)):
            archive.page(s, 0.3, 0.4, 0.4, 6)
    with s.at(0, 1.15, -0.5, roll=-56, scale=2.4):
        fracture(s, 21, gape=0.03, spread=0.17)
    with s.at(0.1, 1.2, -0.42, roll=28, scale=1.5):
        fracture(s, 6, gape=0.022, spread=0.16)
    for x, y in s.rng.normal((0, 1.2), (0.6, 0.4), (22, 2)):
        with s.at(x, y, -0.3, roll=s.rng.uniform(0, 360), scale=s.rng.uniform(0.02, 0.06)):
            s.flat([(-0.5, -0.6), (0.6, -0.3), (0, 1.4)], VIVID.splinters[-1])
    return VIOLET.paint(
        s, CAMERA, key((0, 1.3, -0.7), (0.2, 0, 0), "#c0a0ff", 2.6), Lamp((0, 1.2, 1.6), "#9868f0", 1.6, 1.5),
        Lamp((-2, 2, -2), "#e8d0b8", 0.5, 4),
    ).image  # fmt: skip
