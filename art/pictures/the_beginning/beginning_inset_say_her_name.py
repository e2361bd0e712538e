"""Inset: a name tape, sewn inside the collar of her coat."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import stroke
from art.props import answers_archive as archive
from art.props import keepings
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    archive.wall(s, 0.6, Paint("#88c8b8"))
    wool = Paint("#386890", wear=0.7)
    s.prism([(-1.7, -1), (1.7, -1), (1.7, 0.95), (0.75, 1.6), (-0.75, 1.6), (-1.7, 0.95)], 0.2, 0.5, wool)
    s.flat([(-0.8, 1.55), (-0.72, 0.7), (0, -0.5), (0.72, 0.7), (0.8, 1.55)], Paint("#d8a040", shine=0.5), 0.18)
    s.tube([(-0.85, 1.5, 0.05), (-0.55, 1.7, 0.15), (0.55, 1.7, 0.15), (0.85, 1.5, 0.05)], 0.16, wool)
    for side in (-1, 1):
        with s.at(scale=(side, 1, 1)):
            s.prism([(0.72, 1.66), (0.68, 0.85), (1.25, 0.8), (1.05, 1.45)], -0.05, 0.2, wool)
            s.prism([(0.68, 0.82), (0, -0.5), (1.12, 0.55)], 0, 0.2, wool)
    with s.at(0, 1.05, 0.14, roll=3):
        s.box((0, 0, 0), (1.2, 0.44, 0.02), replace(keepings.WHITE, glow=0.5))
        archive.scrawl(s, 0.46, -0.1, 0.15, keepings.RED)
        for x in (-0.58, 0.58):
            for y in (-0.14, 0, 0.14):
                stroke(s, [(x - 0.05, y - 0.02), (x + 0.05, y + 0.02)], 0.022, keepings.BIRO, -0.02)
    return KIND.paint(s, replace(FRONT, eye=(0.2, 1.4, -4.5))).image
