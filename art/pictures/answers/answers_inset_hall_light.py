"""Inset: a lamp left on at the foot of the stairs, for someone still out."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import WALNUT
from art.props.answers_moods import GREY, SEED, key


def picture() -> Array:
    s = Scene(SEED)
    painted = Paint("#e0e4ec")
    archive.boards(s, 4, -2, 1.4, 0.5, Paint("#585c68"))
    archive.wall(s, 1.2, Paint("#586478"), 0.32)
    for i in range(8):
        x, y = 0.1 + i * 0.27, 0.25 + i * 0.25
        s.box((x, y / 2, 0.7), (0.27, y, 1), Paint("#606878"))
        s.box((x - 0.02, y, 0.68), (0.33, 0.05, 1.04), painted)
        s.tube([(x, y, 0.22), (x, y + 0.8, 0.22)], 0.025 if i else 0.06, painted)
    s.tube([(0.1, 1.02, 0.22), (2.1, 2.87, 0.22)], 0.05, WALNUT)
    s.ball((0.1, 1.14, 0.22), 0.1, WALNUT)
    with s.at(-0.65, 0, 0.3):
        lathe(s, [(0.3, 0), (0.05, 0.12), (0.07, 0.6), (0.45, 0.66), (0.45, 0.72), (0, 0.72)], WALNUT)
        with s.at(y=0.72):
            things.lamp(s, Paint("#f8b858", glow=1.1, core="#ffe8b0"))
    return GREY.paint(
        s, Camera((-0.6, 1.2, -4.2), (0, 1.05, 0), 36, roll=4), key((-1, 2.6, -2), (0, 1, 0), "#c8d4f0", 1.7),
        Lamp((-0.65, 1.3, 0.1), "#ffb860", 5, 0.8),
    ).image  # fmt: skip
