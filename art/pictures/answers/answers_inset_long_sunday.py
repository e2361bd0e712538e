"""Inset: her armchair, empty under a pendulum clock."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import rounded, slab
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import BRASS, PAPER, WALNUT
from art.props.answers_moods import GREY, SEED, key


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 4, -2, 1.4, 0.5, Paint("#585c68"))
    archive.wall(s, 1.2, Paint("#707c90"), 0.32)
    plush = Paint("#d8a098", wear=1.2)
    with s.at(-0.35, 0, 0, yaw=-24):
        slab(s, rounded(1.15, 1.4, 0.35) + (0, 1), 0.35, 0.62, plush)
        s.box((0, 0.35, 0), (1.2, 0.32, 0.95), plush, 0.06)
        s.ball((0, 0.58, -0.05), (0.52, 0.14, 0.52), plush)
        s.flat([(-0.32, 1.7), (-0.3, 1.4), (0, 1.2), (0.3, 1.4), (0.32, 1.7)], PAPER, 0.34)
        for side in (-1, 1):
            s.box((side * 0.6, 0.5, 0), (0.2, 0.6, 0.95), plush)
            s.tube([(side * 0.62, 0.82, -0.5), (side * 0.62, 0.82, 0.5)], 0.16, plush, sides=16)
            s.tube([(side * 0.55, 0, -0.4), (side * 0.55, 0.2, -0.4)], [0.04, 0.07], WALNUT)
    with s.at(1.0, 1.55, 1.05):
        s.box((0, -0.45, 0.05), (0.5, 1.1, 0.12), WALNUT, 0.12)
        s.tube([(0, 0, -0.03), (0.08, -0.75, -0.03)], 0.015, BRASS)
        s.ball((0.08, -0.75, -0.03), (0.12, 0.12, 0.03), BRASS)
        with s.at(z=-0.12, scale=0.38):
            things.watch(s)
    return GREY.paint(
        s, Camera((0, 1.4, -4.4), (0, 0.95, 0), 35, roll=-4), key((-2.4, 2.4, -1.6), (0, 0.9, 0), "#e8ecff", 3.2)
    ).image
