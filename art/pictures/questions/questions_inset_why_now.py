"""Inset: a wall calendar with one day circled, scorching at its edge."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import house, keepings, wayside
from art.props.answers_archive import IRON, PAPER
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import HOT


def picture() -> Array:
    s = Scene(SEED)
    archive.wall(s, 0.1, Paint("#682c24"), 0.34)
    s.box((0, 0.92, 0.05), (1.7, 1.85, 0.03), PAPER)
    s.rect(-0.77, 1.36, 1.54, 0.4, Paint("#6890a0"), 0.03)
    s.flat([(-0.77, 1.36), (-0.77, 1.45), (-0.2, 1.62), (0.77, 1.42), (0.77, 1.36)], Paint("#587848"), 0.025)
    things.coil(s, [(-0.8, 1.85, 0.04), (0.8, 1.85, 0.04)], 0.045, 16, 0.01, IRON)
    house.tiles(s, (-0.77, 0.77, 0.16, 1.26), 0.22, [replace(PAPER, ink=1.3)], 0.03)
    with s.at(-0.22, 0.93, 0, roll=15, scale=(1.15, 1, 1)):
        ring(s, 0.19, 0.032, replace(keepings.RED, glow=0.8))
    for i, (reach, tint, glow) in enumerate(((0.8, "#986030", 0), (0.66, "#ff8028", 1.5), (0.61, "#281410", 0))):
        for x, y in circle(reach - 0.12, 9, 88, 182):
            blot = circle(s.rng.uniform(0.1, 0.14), 9) + (0.8 + x, 0.05 + y)
            s.flat(blot, Paint(tint, glow=glow, ink=0), 0.02 - 0.004 * i)
    s.flat(circle(0.5, 12, 70, 200).tolist() + [(0.1, -0.1)] + np.array((0.8, 0.05)), Paint("#281410", ink=0), 0.005)
    wayside.motes(s, (0.75, 0.8, -0.2), (0.2, 0.3, 0.05), 14, Paint("#ffa040", glow=1.5, ink=0), 0.018)
    return HOT.paint(s, FRONT).image
