"""Inset: her geraniums, gone dry in their clay pots."""

import numpy as np

from art.paintkit import flora
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe
from art.props import answers_things as things
from art.props import sets
from art.props.answers_archive import OAK
from art.props.answers_moods import SEED, sky
from art.props.sets import FRONT
from art.props.trilogy_moods import HOT


def plant(s: Scene) -> None:
    stalk, clay = Paint("#c8a860", glow=0.2, ink=0.6), Paint("#e08858", glow=0.15)
    lathe(s, [(0.19, 0), (0.26, 0.34), (0.3, 0.34), (0.3, 0.44), (0.25, 0.44)], clay)
    lathe(s, [(0, 0.41), (0.25, 0.41)], OAK)
    for x, top in ((-0.46, 0.74), (-0.26, 0.98), (0.1, 1.08), (0.32, 0.88), (0.48, 0.66)):
        tip = (x + np.sign(x) * 0.06, top - 0.12, -0.12)
        s.tube([(x * 0.15, 0.4, 0), (x * 0.45, top - 0.08, 0), (x * 0.85, top, -0.06), tip], 0.012, stalk)
        if top > 0.9:
            for petal in s.rng.normal(tip, 0.028, (12, 3)):
                s.ball(petal, 0.028, Paint("#e06040", glow=0.3, ink=0.4), 5)
        else:
            with s.at(*tip, scale=0.1):
                things.drape(s, [(0, 0, 0.1, 0.1), (-0.6, 0, 0.7, 0.5), (-1.5, 0, 0.9, 0.6)], stalk, 7, 0.35)


def picture() -> Array:
    s = Scene(SEED)
    sets.windowed(s, (-1.5, 1.5, 0.2, 3), sets.EMBER, 0.7, OAK)
    s.box((0, 0.08, 0.1), (5, 0.14, 1.3), OAK)
    for x, size in ((-0.35, 1.5), (0.78, 0.95)):
        with s.at(x, 0.15, 0, scale=size):
            plant(s)
    for x, z in s.rng.uniform((-1.1, -0.5), (0.6, -0.3), (6, 2)):
        with s.at(x, 0.19, z, yaw=s.rng.uniform(0, 360), pitch=70):
            flora.leaf(s, 0.28, Paint("#c8a860"), -0.5, 0)
    return HOT.paint(s, FRONT, sky=sky("#281418", "#481c18", "#602418", (0.5, 0.5))).image
