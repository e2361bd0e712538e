"""Inset: a small spiral notebook and a biro, on a plastic chair."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import house, keepings, kin, sets, ward
from art.props.answers_archive import FACE_UP, IRON
from art.props.answers_moods import SEED
from art.props.sets import ABOVE
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    with s.at(y=-1.5):
        sets.lino(s, "#88c0b8", 1.2, 7)
    with s.at(0, -2.5, 0.2, scale=5.4):
        ward.seats(s, 1, Paint("#48a09c", shine=0.2, wear=0.7))
    with s.at(-0.2, 0.12, 0, yaw=-14, pitch=FACE_UP - 6):
        s.box((0, 0, 0.05), (1.28, 1.68, 0.03), kin.JUMPER)
        s.box((0, 0, 0), (1.2, 1.6, 0.07), keepings.WHITE)
        things.coil(s, [(-0.55, 0.8, -0.02), (0.55, 0.8, -0.02)], 0.09, 9, 0.018, IRON)
        for i, y in enumerate(np.arange(0.42, -0.7, -0.26)):
            s.line([(-0.55, y, -0.04), (0.55, y, -0.04)], 0.5)
            with s.at(y=y + 0.03, z=-0.03):
                archive.scrawl(s, 0.48 * (i < 3), 0, 0.11, keepings.BIRO)
    with s.at(0.15, 0.22, -0.45, yaw=-42, scale=1.25):
        keepings.pencil(s, Paint("#f0a828", shine=0.4))
        s.tube([(0.75, 0, 0), (1.04, 0, 0)], [0.048, 0.04], house.BLUE)
    return KIND.paint(s, ABOVE).image
