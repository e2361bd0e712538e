"""Inset: the last jar of her plum jam, on an empty shelf, in a shaft of sun."""

import numpy as np

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import house, keepings
from art.props.answers_archive import OAK
from art.props.answers_moods import SEED, beam
from art.props.sets import FRONT
from art.props.trilogy_moods import GOLD


def picture() -> Array:
    s = Scene(SEED)
    archive.wall(s, 0.7, Paint("#583820"))
    for x in np.arange(-3, 3, 0.5):
        s.line([(x, -2, 0.69), (x, 4, 0.69)], 0.6)
    for y in (0.15, 2.25):
        s.box((0, y, 0.1), (6, 0.14, 1.25), OAK)
    with s.at(0.05, 0.22):
        jam = Paint("#701830", shine=1, glow=0.2, wear=0.4)
        lathe(s, [(0.4, 0), (0.5, 0.08), (0.5, 0.5), (0.5, 0.92), (0.41, 1.08), (0.41, 1.2)], jam, smooth=True)
        cloth = [(1.34, 0, 0.01, 0.01), (1.33, 0, 0.4, 0.4), (1.24, 0, 0.46, 0.46), (1.15, 0, 0.44, 0.44)]
        things.drape(s, [*cloth, (0.98, 0, 0.6, 0.6)], Paint("#f0d8b0", wear=0.4), 14, 0.09)
        with s.at(y=1.17, pitch=90):
            ring(s, 0.46, 0.024, house.GINGHAM)
        archive.lathe(s, [(0.512, 0.28), (0.512, 0.72)], keepings.WHITE, (228, 328))
        with s.at(0.06, 0.42, -0.5):
            archive.scrawl(s, 0.26, 0, 0.12, keepings.BIRO)
    art = GOLD.paint(s, FRONT, Lamp((-0.5, 1.3, -0.7), "#ffd890", 2.4, 0.9), dim=0.75)
    return beam(art, [(-1.7, 2.4, 0.3), (-0.9, 2.6, 0.3), (1.4, 0.1, 0.3), (-0.3, 0.1, 0.3)], "#ffe098", 0.55).image
