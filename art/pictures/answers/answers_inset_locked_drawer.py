"""Inset: a chest of drawers; light leaks from the one that is locked."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring, slab
from art.props import answers_archive as archive
from art.props.answers_archive import BRASS, OAK, PAPER, SOOT, WALNUT
from art.props.answers_moods import SEED, VIOLET, key


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 4, -2, 1.4, 0.5, WALNUT)
    archive.wall(s, 1.2, Paint("#685878"), 0.32)
    s.box((0, 0.85, 0.5), (2.1, 1.45, 1), OAK)
    s.box((0, 1.62, 0.48), (2.3, 0.1, 1.15), OAK, 0.03)
    s.rect(-1, 0.62, 2, 0.6, Paint("#b888ff", glow=1.4, ink=0), -0.01)
    for y, h in ((0.38, 0.36), (0.92, 0.52), (1.4, 0.26)):
        s.box((0, y, -0.02), (1.92, h, 0.06), Paint("#b08858"))
        for x in (-0.62, 0.62):
            with s.at(x, y + 0.05, -0.09):
                ring(s, 0.13, 0.025, BRASS, 180, 360)
            s.tube([(x * 1.5, 0, 0.1), (x * 1.5, 0.15, 0.1)], [0.06, 0.1], WALNUT)
    with s.at(0, 0.92, -0.07):
        slab(s, circle(0.23, 8), -0.02, 0.02, BRASS)
        s.flat(circle(0.075) + (0, 0.05), SOOT, -0.025)
        s.flat([(0, 0.08), (-0.07, -0.16), (0.07, -0.16)], SOOT, -0.026)
    with s.at(0.55, 0.5, -0.08, roll=12):
        s.rect(-0.15, -0.1, 0.32, 0.26, PAPER)
    return VIOLET.paint(
        s, Camera((-1.6, 1.9, -3.8), (0, 0.9, 0.2), 37, roll=6), key((-1.5, 2.8, -2), (0, 0.9, 0), "#f0dcf0", 2.6)
    ).image
