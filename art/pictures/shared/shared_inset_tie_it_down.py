"""Inset: a rose bundle, crossed with rope, knotted on top and pegged against the wind."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.paintkit.shapes import circle
from art.props import answers_things as things
from art.props import traveller
from art.props.families import CLOSE, PARTING
from art.props.wayside import WOOD


def picture() -> Array:
    s = Scene(123)
    PARTING.land(s, 0.9)
    cloth = replace(PARTING.accent, glow=0.3)
    rings = [
        (1.16, 0, 0.02, 0.02),
        (1.08, 0, 0.42, 0.3),
        (0.8, 0, 0.7, 0.5),
        (0.4, 0, 0.78, 0.56),
        (0.02, 0, 0.8, 0.58),
    ]
    things.drape(s, rings, cloth, 13, 0.06)
    traveller.ribbon(s, [(0.5, 0.75, 0.1), (0.95, 0.9, 0.1), (1.35, 1.15, 0.1)], [0.55, 0.35, 0.08], cloth)
    rope = replace(things.ROPE, glow=0.25)
    for x, z in circle(1, 4, 205, 335):
        way = np.array((x, 1, z))
        over = np.array([(0, 1.2, 0), (0.45, 1.1, 0.34), (0.72, 0.82, 0.54), (1.12, 0.16, 0.92)])
        things.rope(s, over * way, 0.04, rope)
        s.tube([way * (1.06, -0.05, 0.87), way * (1.2, 0.34, 0.98)], [0.04, 0.065], WOOD)
    things.rope(s, [(x * 0.82, 0.55, z * 0.62) for x, z in circle(1, 9, 170, 370)], 0.035, rope)
    s.ball((0, 1.22, -0.1), 0.11, rope)
    for side in (-1, 1):
        bow = np.array([(0, 1.22, -0.1), (0.2, 1.48, -0.1), (0.42, 1.44, -0.1), (0.3, 1.27, -0.1), (0, 1.2, -0.1)])
        things.rope(s, bow * (side, 1, 1), 0.036, rope)
    return PARTING.paint(s, replace(CLOSE, eye=(0, 0.85, -4.7), target=(0, 0.72, 0)), sun=(0.5, 0.36, 0))
