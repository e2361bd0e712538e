"""Inset: a small appointment card under a fridge magnet."""

from dataclasses import replace

from art.paintkit import flora
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import rounded, slab
from art.props import answers_archive as archive
from art.props import keepings
from art.props.answers_moods import SEED
from art.props.belongings import STEEL
from art.props.sets import FRONT
from art.props.trilogy_moods import SALLOW


def picture() -> Array:
    s = Scene(SEED)
    archive.wall(s, 0.9, Paint("#48442c"))
    with s.at(0.25, 0.6):
        slab(s, rounded(2.7, 3.3, 0.4), 0.05, 0.8, Paint("#9c9c78", shine=0.3, wear=0.7))
    s.tube([(-0.85, 1.7, 0.05), (-0.85, 1.55, -0.15), (-0.85, 0.45, -0.15), (-0.85, 0.3, 0.05)], 0.06, STEEL)
    with s.at(0.25, 0.85, 0, roll=-10):
        s.box((0, 0, 0), (1.4, 0.92, 0.02), keepings.WHITE)
        s.rect(-0.7, 0.22, 1.4, 0.24, Paint("#3878a0", ink=0), -0.015)
        for y in (-0.08, -0.33):
            s.line([(-0.58, y, -0.02), (0.58, y, -0.02)], 0.7)
            archive.scrawl(s, 0.45, y + 0.03, 0.11, keepings.BIRO)
        s.ball((0, 0.46, -0.06), (0.21, 0.19, 0.1), Paint("#e03820", shine=0.6, glow=0.25))
        for turn in (-60, 0, 60):
            with s.at(0, 0.6, -0.13, roll=turn):
                flora.leaf(s, 0.2, Paint("#488838"), veins=0)
    return SALLOW.paint(s, replace(FRONT, eye=(-0.9, 1.2, -4))).image
