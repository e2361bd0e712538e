"""Inset: closed curtains with one line of daylight, over an unmade bed."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import sets, ward
from art.props.answers_archive import WALNUT
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import RAIN


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, "#404858", 1.3, "#404450")
    s.rect(-0.9, 0.6, 1.8, 1.55, Paint("#e8f0ff", glow=1.2, ink=0), 1.28)
    s.tube([(-1.3, 2.22, 1.1), (1.3, 2.22, 1.1)], 0.035, WALNUT)
    for side in (-1, 1):
        with s.at(side * 1.15, 2.2, 1.1, scale=(-side, 1, 1)):
            things.curtain(s, 1.09, 1.7, Paint("#6880a8", glow=0.1))
    x, z = np.meshgrid(np.linspace(-1, 1.6, 80), np.linspace(-0.75, 0.6, 40))
    heap = 0.06 * np.sin(9 * x + 8 * z + 2 * np.sin(3 * x)) + 0.04 * np.exp(-((x - 0.3) ** 2) * 3)
    s.surface(np.stack([x * 0.8 + 0.25, 0.58 + heap - 2.2 * (-z - 0.5).clip(0), z], -1), Paint("#a0acc0"))
    s.box((0, 0.32, 0), (2.7, 0.32, 1.1), ward.LINEN, 0.08)
    s.ball((-0.92, 0.58, -0.05), (0.34, 0.14, 0.42), ward.LINEN)
    s.box((-1.38, 0.45, 0), (0.08, 0.9, 1.2), WALNUT)
    return RAIN.paint(s, replace(FRONT, target=(0, 1.1, 0)), dim=0.8).image
