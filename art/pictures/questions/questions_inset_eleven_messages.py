"""Inset: an answering machine in the dark, with its counter and its red light on."""

import numpy as np

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import rounded, slab
from art.props import sets
from art.props.answers_archive import SOOT
from art.props.answers_moods import SEED
from art.props.belongings import CREAM
from art.props.sets import OVER
from art.props.trilogy_moods import HOT


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, "#482420", wood="#402820")
    with s.at(0, 0.55, 0, yaw=22, pitch=42):
        slab(s, rounded(2.1, 1.4, 0.14), 0, 0.35, Paint("#70645c", shine=0.3))
        s.flat(rounded(0.8, 0.72, 0.06) + (0.5, 0.2), SOOT, -0.01)
        for x in (0.36, 0.64):  # two bars, which are also the count
            for y in (0.06, 0.34):
                s.box((x, y, -0.02), (0.09, 0.26, 0.02), Paint("#ff3818", glow=1.6, ink=0), 0.035)
        for y in np.linspace(-0.1, 0.5, 6):
            s.box((-0.48, y, 0), (0.8, 0.05, 0.02), SOOT)
        for x in (-0.72, -0.32, 0.08):
            s.box((x, -0.44, -0.03), (0.32, 0.22, 0.1), CREAM, 0.03)
        s.ball((0.62, -0.44, 0), 0.13, Paint("#ff3818", glow=1.2, core="#ffb070"))
    s.tube([(0.9, 0.1, 0.2), (1.4, 0.04, 0.3), (1.3, 0.04, 0.9), (1.6, 0.5, 1.15)], 0.03, SOOT)
    return HOT.paint(s, OVER, Lamp((0.4, 1.1, -0.7), "#ff4020", 2.4, 0.8), dim=0.6).image
