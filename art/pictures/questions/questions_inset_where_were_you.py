"""Inset: a pan boiling over on a red-hot ring, with the window black behind."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe, ring
from art.props import belongings, house, keepings, sets
from art.props.answers_archive import OAK
from art.props.answers_moods import SEED, sky
from art.props.sets import OVER
from art.props.trilogy_moods import HOT


def picture() -> Array:
    s = Scene(SEED)
    sets.windowed(s, (-1.1, 1, 0.6, 2.4), sets.EMBER, 1.3, OAK)
    s.box((0, -0.25, 0), (3.2, 0.5, 2.5), Paint("#887870", shine=0.3), 0.05)
    for radius in (0.55, 0.72, 0.89):
        with s.at(-0.3, 0.04, -0.1, pitch=90):
            ring(s, radius, 0.05, Paint("#ff4818", glow=1.4, ink=0.4))
    milk, pan = replace(keepings.WHITE, glow=0.65, ink=0.15), Paint("#98b8c8", shine=0.8, glow=0.25)
    with s.at(-0.3, 0.12, 0):
        lathe(s, [(0.56, 0), (0.65, 0.08), (0.67, 0.72), (0.71, 0.75)], pan)
        s.tube([(0.65, 0.62, 0), (1.55, 0.8, -0.35)], [0.05, 0.085, 0.1], replace(house.PINE, glow=0.25))
        for r, a in s.rng.uniform((0, 0), (1, 6.3), (90, 2)):
            s.ball(
                (0.57 * r**0.5 * np.cos(a), 0.8 - 0.08 * r, 0.57 * r**0.5 * np.sin(a)),
                s.rng.uniform(0.05, 0.12),
                milk,
                6,
            )
        for (x, z), run in zip(circle(0.68, 3, 205, 250), (0.45, 0.72, 0.28), strict=True):
            s.tube([(x * 0.7, 0.82, z * 0.7), (x, 0.76, z), (x, 0.75 - run, z)], [0.1, 0.09, 0.045, 0.05], milk)
            s.ball((x, 0.75 - run, z), 0.056, milk, 6)
        belongings.steam(s, (0, 0.9, 0), 0.7)
    night = sky("#0c0c14", "#14141c", "#14141c", (0, 0))
    return HOT.paint(s, replace(OVER, eye=(0.3, 1.8, -4), target=(0, 0.7, 0)), dim=0.8, sky=night).image
