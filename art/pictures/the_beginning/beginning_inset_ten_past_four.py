"""Inset: a hospital window just before dawn, with its blind half up."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import kin, sets, ward
from art.props.answers_archive import SOOT
from art.props.answers_moods import SEED, sky
from art.props.belongings import CREAM
from art.props.sets import FRONT
from art.props.trilogy_moods import ASH


def picture() -> Array:
    s = Scene(SEED)
    sets.windowed(s, (-0.9, 0.9, 0.2, 2), "#385048", 0.2, ward.ENAMEL)
    for y in np.arange(1.32, 2.05, 0.09):
        with s.at(0, y, 0.08, pitch=25):
            s.box((0, 0, 0), (1.84, 0.075, 0.01), Paint("#b0c0b0"))
    s.box((0, 1.24, 0.08), (1.86, 0.06, 0.06), ward.ENAMEL)
    s.tube([(0.72, 2, 0), (0.72, 0.7, 0)], 0.008, CREAM)
    s.ball((0.72, 0.66, 0), (0.03, 0.06, 0.03), CREAM)
    for x in np.arange(-3, 2, 0.5):
        top = s.rng.uniform(-0.6, -0.05)
        s.box((x, top - 1, 4), (0.5, 2, 0.3), Paint("#202838", glow=0.9, ink=0.4))
        if s.rng.random() < 0.6:
            s.rect(x - 0.06, top - 0.25, 0.11, 0.12, Paint("#ffc868", glow=1.2, ink=0), 3.8)
    with s.at(-0.48, 0.62, 0.0, scale=0.2):  # the first bird
        s.ball((0, 0.1, 1.6), (0.6, 0.42, 0.3), SOOT)
        s.ball((0.45, 0.58, 1.6), 0.26, SOOT)
        s.tube([(-0.4, 0.15, 1.6), (-1.1, 0.5, 1.6)], [0.16, 0.08], SOOT)
        s.tube([(0.65, 0.62, 1.6), (0.98, 0.72, 1.6)], [0.08, 0.01], kin.JUMPER)
    s.tube([(-1.2, 0.62, 0.33), (-0.4, 0.54, 0.33), (-0.1, 0.6, 0.33)], [0.025, 0.01], SOOT)
    return ASH.paint(s, FRONT, dim=0.8, sky=sky("#203060", "#88a8d0", "#ffd0a8", (0.5, 0.74), 0.24)).image
