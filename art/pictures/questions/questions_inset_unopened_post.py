"""Inset: a drift of envelopes on the doormat."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import house, keepings, sets
from art.props.answers_archive import PAPER
from art.props.answers_moods import SEED
from art.props.sets import OVER
from art.props.trilogy_moods import HOT


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, "#402820", 1.3, "#482c20")
    with s.at(-1.3, 0, 1.1, scale=3):
        house.door(s, Paint(sets.EMBER))
    with s.at(z=-0.05):
        sets.mat(s, 2.7, 1.9)
    for i in range(30):
        x, z = s.rng.normal((0, 0.15), np.array((0.6, 0.42)) * (1.1 - i / 45)).clip((-1, -0.7), (1, 0.7))
        tint = str(s.rng.choice(["#f4ecd8", "#f4ecd8", "#c8a068", "#c8d4dc"]))
        with s.at(x, 0.12 + i * 0.017, z, pitch=s.rng.normal(68, 6)), s.at(roll=s.rng.normal(0, 35), scale=0.78):
            things.envelope(s, replace(PAPER, colour=tint))
            if i % 4 == 1:
                s.rect(0.27, -0.28, 0.17, 0.19, keepings.RED, -0.03)
    return HOT.paint(s, replace(OVER, eye=(0.3, 2.7, -3.6), target=(0, 0.35, 0))).image
