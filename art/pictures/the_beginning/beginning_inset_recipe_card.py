"""Inset: a stained recipe card, spilt flour and a wooden spoon."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import answers_archive as archive
from art.props import house, keepings, sets
from art.props.answers_archive import FACE_UP, PAPER
from art.props.answers_moods import SEED
from art.props.sets import ABOVE
from art.props.trilogy_moods import GOLD


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, sets.HONEY, 4, "#684428")
    flour = Paint("#f8f0e0", glow=0.3, ink=0, wear=0.4)
    with s.at(0.72, 0, 0.55):
        lathe(s, [(0.5, 0), (0.3, 0.08), (0.12, 0.28), (0, 0.32)], flour, smooth=True)
    for x, z in s.rng.normal((0.72, 0.5), 0.3, (260, 2)):
        s.ball((x, 0, z), s.rng.uniform(0.008, 0.025), flour, 4)
    with s.at(-0.42, 0.04, 0.3, yaw=-14, pitch=FACE_UP):
        s.box((0, 0, 0), (1.45, 1.05, 0.02), PAPER)
        s.rect(-0.72, 0.3, 1.44, 0.025, keepings.RED, -0.015)
        for y in (0.08, -0.14, -0.36):
            archive.scrawl(s, 0.58, y, 0.09, keepings.BIRO)
        with s.at(0.4, -0.22, -0.005, scale=(1, 1, 0.3)):
            ring(s, 0.24, 0.03, replace(keepings.PLUM, ink=0), 20, 320)
    with s.at(-0.65, 0.1, -0.62, yaw=-12):
        s.tube([(0.3, 0, 0), (1.9, 0, 0)], [0.05, 0.065], house.PINE)
        s.ball((0, 0, 0), (0.38, 0.07, 0.26), house.PINE, 14)
        s.ball((-0.04, 0.045, 0), (0.27, 0.035, 0.18), keepings.PLUM)
    return GOLD.paint(s, ABOVE).image
