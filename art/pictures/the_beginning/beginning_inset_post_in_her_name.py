"""Inset: a seed catalogue, sticking through the letterbox."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, stroke
from art.props import answers_archive as archive
from art.props import keepings
from art.props.answers_archive import BRASS, PAPER, SOOT, WALNUT
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import RAIN


def picture() -> Array:
    s = Scene(SEED)
    archive.wall(s, 0.1, Paint("#405070"))
    for x in (-0.85, 0.85):
        for y in (-0.55, 2.75):
            s.box((x, y, 0.1), (1.1, 1.6, 0.1), Paint("#405070"))
    with s.at(y=1.45):
        s.box((0, 0, 0.06), (1.95, 0.56, 0.08), replace(BRASS, glow=0.2), 0.07)
        s.rect(-0.76, -0.15, 1.52, 0.3, SOOT, 0.01)
        with s.at(y=0.16, pitch=62):
            s.box((0, -0.15, 0), (1.54, 0.3, 0.03), BRASS)
    with s.at(0, 1.42, 0, roll=-7, pitch=24), s.at(y=-0.6):
        s.box((0.02, -0.02, 0.03), (1.2, 1.25, 0.04), PAPER)
        s.box((0, 0, 0), (1.18, 1.25, 0.03), Paint("#88b878", glow=0.2))
        for x, y, r, tint in ((-0.18, 0.1, 0.2, "#f8c030"), (0.3, 0.2, 0.12, "#e86050")):
            stroke(s, [(x, y), (x + 0.04, -0.3)], 0.035, Paint("#305830", ink=0), -0.02)
            for petal in circle(r, 9):
                s.flat(circle(r * 0.45, 9) + petal + (x, y), Paint(tint, glow=0.5, ink=0.6), -0.025)
            s.flat(circle(r * 0.65) + (x, y), WALNUT, -0.03)
        s.rect(-0.4, -0.55, 0.8, 0.26, keepings.WHITE, -0.035)
        with s.at(z=-0.03):
            archive.scrawl(s, 0.3, -0.48, 0.08, SOOT)
    return RAIN.paint(s, replace(FRONT, eye=(1.3, 1.4, -4))).image
