"""Inset: a cupboard door swings, and the mugs jump on their hooks."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import answers_archive as archive
from art.props import belongings, sets
from art.props.answers_archive import BRASS, WALNUT
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    archive.wall(s, 0.7, Paint(sets.TEAL))
    painted = Paint("#e8d8a8", wear=0.7)
    with s.at(0.3, 1):
        s.rect(-0.8, -0.75, 1.6, 1.5, Paint("#305858"), 0.6)
        s.frame(chamfer(1.55, 1.45, 0.001), chamfer(1.75, 1.65, 0.001), 0, 0.65, painted)
        for x, y, roll, tint in ((-0.42, 0.3, 38, "#d86040"), (0.3, 0.36, -30, "#f0b838"), (0, -0.42, 20, "#e8e8e0")):
            s.tube([(x, 0.72, 0.1), (x, 0.58, 0.1), (x + 0.06, 0.55, 0.1)], 0.015, BRASS)
            with s.at(x, y, 0.05, roll=roll, pitch=-15, scale=0.5), s.at(y=-0.4):
                belongings.mug(s, Paint(tint, shine=0.4, glow=0.25))
        with s.at(-0.85, 0, 0, yaw=112):
            s.box((0.6, 0, 0), (1.2, 1.6, 0.07), painted)
            s.box((0.6, 0, 0), (0.85, 1.25, 0.1), painted)
            s.ball((1.1, -0.3, 0.09), 0.06, WALNUT)
    return KIND.paint(s, replace(FRONT, eye=(0.9, 1.1, -4.4)), side=1).image
