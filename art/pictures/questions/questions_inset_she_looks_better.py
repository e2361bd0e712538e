"""Inset: a tray table in a patch of sun, with half-eaten toast and a comb."""

import numpy as np

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, rounded, slab
from art.props import house, sets, ward, wayside
from art.props.answers_archive import FACE_UP, OAK
from art.props.answers_moods import SEED
from art.props.sets import ABOVE
from art.props.trilogy_moods import SALLOW


def picture() -> Array:
    s = Scene(SEED)
    with s.at(y=-1.2):
        sets.lino(s, "#585838")
    s.tube([(1.1, -1.2, 0.2), (1.1, -0.05, 0.2)], 0.08, ward.CHROME)
    with s.at(yaw=-8):
        with s.at(pitch=FACE_UP):
            slab(s, rounded(2.6, 1.65, 0.25), 0, 0.1, Paint("#a88848"))
        with s.at(-0.4, 0, 0.05, scale=0.72):
            lathe(s, [(0, 0.03), (0.65, 0.03), (1, 0.12)], house.CHINA)
        with s.at(-0.42, 0.1, 0.05, yaw=20, pitch=FACE_UP):
            crust = [(0.38, 0.1), (0.42, 0.3), (0.25, 0.42), (-0.25, 0.42), (-0.42, 0.3), (-0.36, 0.1), (-0.36, -0.38)]
            bite = [(-0.08, -0.38), (-0.09, -0.22), (0.03, -0.17), (0.06, -0.02), (0.2, -0.02), (0.26, 0.08)]
            loaf = np.array(crust + bite) - (-0.12, 0.15)
            for a, b in zip(loaf, np.roll(loaf, 1, 0), strict=True):
                s.prism([(0, 0), a, b] + np.array((-0.12, 0.15)), -0.06, 0.02, Paint("#d89438", ink=0, wear=1.4))
            s.tube(np.insert(crust, 2, -0.04, 1), 0.04, Paint("#784018"))
            s.line(np.insert(bite, 2, -0.065, 1), 1.3)
            wayside.motes(s, (0.25, -0.28, 0), (0.1, 0.08, 0), 9, OAK, 0.025)
        with s.at(0.75, 0.03, -0.05, yaw=-70, pitch=FACE_UP):
            shell = Paint("#c84858", shine=0.4, glow=0.2, ink=0.7)
            slab(s, rounded(1.15, 0.13, 0.05) + (0, 0.15), -0.04, 0, shell)
            for x in np.linspace(-0.53, 0.53, 13):
                s.box((x, -0.03, -0.02), (0.045, 0.26, 0.03), shell)
    return SALLOW.paint(s, ABOVE, Lamp((-0.3, 1.1, 0.2), "#ffe090", 2.2, 1), dim=0.7).image
