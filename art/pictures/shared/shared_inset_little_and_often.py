"""Inset: a brass tap fills a mug, one drop at a time."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe
from art.props import belongings
from art.props.belongings import CREAM
from art.props.families import CLOSE, THRIFT


def picture() -> Array:
    s = Scene(132)
    THRIFT.bench(s)
    brass = THRIFT.accent
    s.tube([(-1.8, 1.35, 0), (-0.4, 1.35, 0)], 0.1, brass, sides=16)
    s.tube([(-0.5, 1.35, 0), (-0.05, 1.38, 0), (0.2, 1.32, 0), (0.26, 1.1, 0)], [0.12, 0.1, 0.11], brass, sides=16)
    s.tube([(-0.85, 1.35, 0), (-0.75, 1.35, 0)], 0.18, brass, sides=6)
    s.ball((-0.35, 1.35, 0), 0.19, brass)
    s.tube([(-0.35, 1.4, 0), (-0.35, 1.72, 0)], [0.11, 0.09, 0.04], brass)
    s.tube([(-0.64, 1.72, 0), (-0.06, 1.72, 0)], [0.07, 0.04, 0.07, 0.04, 0.07], brass)
    with s.at(0.26, 0.68, 0):
        lathe(s, [(0, 0), (0.09, 0.04), (0.1, 0.13), (0.04, 0.25), (0, 0.34)], Paint("#b0e4ff", glow=0.9), smooth=True)
    with s.at(0.26, 0, 0, scale=(0.95, 0.68, 0.95)):
        belongings.mug(s, CREAM, "#68b0f0")
    return THRIFT.paint(s, replace(CLOSE, eye=(0, 1.5, -4.3), target=(0, 0.9, 0)))
