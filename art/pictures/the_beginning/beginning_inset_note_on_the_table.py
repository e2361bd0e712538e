"""Inset: a folded note under the salt cellar."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe
from art.props import answers_archive as archive
from art.props import keepings, sets, wayside
from art.props.answers_archive import FACE_UP, SOOT
from art.props.answers_moods import SEED
from art.props.sets import OVER
from art.props.trilogy_moods import RAIN


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, sets.SLATE, 2, "#585058")
    with s.at(-0.1, 0.02, -0.25, yaw=-16):
        s.box((0, 0, 0), (1.9, 0.015, 1.15), keepings.WHITE)
        with s.at(0.95, 0.02, 0, roll=4), s.at(-0.95, 0.1, 0, roll=-9, pitch=FACE_UP):
            s.box((0, 0, 0), (1.88, 1.13, 0.015), keepings.WHITE)
            with s.at(-0.38):
                archive.scrawl(s, 0.38, -0.2, 0.17, SOOT)
    with s.at(0.45, 0.1, 0):
        lathe(s, [(0.36, 0), (0.4, 0.1), (0.38, 0.55), (0.29, 0.72)], Paint("#f0f4f8", shine=0.7, glow=0.2), sides=8)
        lathe(s, [(0.31, 0.7), (0.31, 0.9), (0.27, 0.94), (0, 0.95)], Paint("#b0b4b8", shine=0.9))
        for x, z in circle(0.16, 7):
            s.ball((x, 0.945, z), 0.028, SOOT, 4)
    wayside.motes(s, (0.9, 0.02, -0.7), (0.15, 0, 0.12), 30, replace(keepings.WHITE, ink=0), 0.016)
    return RAIN.paint(s, replace(OVER, eye=(0.2, 2.9, -3.5), target=(0, 0.38, 0))).image
