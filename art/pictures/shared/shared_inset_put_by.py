"""Inset: a coin drops into a brass money pig."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import belongings
from art.props.belongings import STEEL
from art.props.families import CLOSE, THRIFT
from art.props.traveller import SHADOW


def picture() -> Array:
    s = Scene(136)
    THRIFT.bench(s)
    brass = Paint("#c08c34", shine=1, wear=1.4)
    with s.at(-0.05, 0.62, 0, yaw=28):
        s.ball((0, 0, 0), (0.78, 0.54, 0.52), brass, 20)
        s.tube([(0.6, 0, 0), (0.95, -0.02, 0)], [0.27, 0.18, 0.19], brass, sides=20)
        for side in (-1, 1):
            s.ball((0.95, -0.02, side * 0.07), (0.015, 0.055, 0.035), SHADOW)
            s.ball((0.57, 0.19, side * 0.29), 0.05, SHADOW)
            s.tube([(0.38, 0.35, side * 0.24), (0.55, 0.68, side * 0.36)], [0.16, 0.12, 0.01], brass)
            for x in (-0.4, 0.35):
                s.tube([(x, -0.3, side * 0.27), (x, -0.62, side * 0.3)], [0.16, 0.11], brass)
        things.coil(s, [(-0.72, 0.1, 0), (-1, 0.3, 0)], 0.07, 2, 0.028, brass)
        s.box((-0.05, 0.52, 0), (0.42, 0.06, 0.1), SHADOW)
    with s.at(-0.1, 1.42, 0):
        belongings.coin(s, 0.21, STEEL)
    return THRIFT.paint(s, replace(CLOSE, eye=(0, 1.5, -4.3)))
