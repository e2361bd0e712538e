"""Inset: a pencilled list on the back of an envelope, left on a stair."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import answers_archive as archive
from art.props import keepings, kin, sets
from art.props.answers_archive import SOOT
from art.props.answers_moods import SEED
from art.props.sets import OVER
from art.props.trilogy_moods import RAIN


def picture() -> Array:
    s = Scene(SEED)
    sets.treads(s, "#586074")
    with s.at(-0.1, 0.72, 0.28, roll=-5, pitch=26):
        with s.at(scale=(1.9, 2.3, 1)):
            s.box((0, 0, 0), (1, 0.66, 0.015), keepings.WHITE)
            s.prism([(-0.5, 0.33), (0, 0.16), (0.5, 0.33)], -0.02, 0, keepings.WHITE)
        for i, y in enumerate((0.12, -0.14, -0.4, -0.65)):
            s.ball((-0.75, y + 0.05, -0.02), 0.03, SOOT, 5)
            with s.at(0.05 - 0.05 * i):
                archive.scrawl(s, 0.68 - 0.05 * i, y, 0.1, SOOT)
    with s.at(-0.1, 0.06, -0.4, yaw=8, scale=1.2):
        keepings.pencil(s, kin.JUMPER)
    return RAIN.paint(s, replace(OVER, eye=(-0.8, 2, -3.9))).image
