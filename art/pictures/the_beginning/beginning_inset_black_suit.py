"""Inset: a black suit on a hanger, on the bedroom door."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import belongings, house, keepings, kin
from art.props.answers_archive import SOOT
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import RAIN


def picture() -> Array:
    s = Scene(SEED)
    archive.wall(s, 0.4, Paint("#404858"), 0.34)
    with s.at(-0.9, -1.5, 0.3, scale=(2.1, 2, 1)):
        house.door(s, Paint("#c8d0dc", wear=0.6))
    serge = Paint("#24242c", wear=0.3)
    with s.at(0, 1.78, 0.05, scale=1.25):
        keepings.hanger(s)
        for x in (-0.13, 0.13):
            s.box((x, -1.1, 0.03), (0.24, 0.7, 0.05), serge)
        keepings.hanging(s, serge, 0.95, 0, 0.88)
        s.flat([(-0.14, -0.02), (0, -0.55), (0.14, -0.02)], replace(keepings.WHITE, glow=0.5), -0.13)
        s.flat([(0, -0.06), (-0.04, -0.4), (0, -0.5), (0.04, -0.4)], SOOT, -0.14)
        for side in (-1, 1):
            s.prism([(0, -0.58), (side * 0.23, -0.2), (side * 0.13, -0.02)], -0.15, -0.13, Paint("#484854"))
        with s.at(0.43, -0.88, -0.14, roll=12, scale=0.24):
            belongings.tag(s, replace(kin.JUMPER, glow=0.4))
    return RAIN.paint(s, replace(FRONT, target=(0, 1.12, 0))).image
