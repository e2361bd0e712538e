"""Inset: a net of roots closes round a cracking concrete pillar."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import CONCRETE
from art.props.vault_growth import OVAL


def picture() -> Array:
    s = Scene(26)
    vault.wall(s, 1.8, "#303c3c")
    vault.floor(s, -1.5)
    for y, x, roll in ((-0.85, 0, 2), (0.68, 0.06, -5)):
        with s.at(x, y, 0.2, roll=roll, pitch=90):
            s.box((0, 0, 0), (1.15, 1.15, 1.45), Paint("#e0e8e8", glow=0.15, wear=1.6), 0.25)
    s.box((0, -0.1, 0.2), (0.9, 0.3, 0.9), vault.DARK)
    s.box((0, 1.55, 0.2), (2, 0.35, 1.4), CONCRETE)
    for i in range(12):
        path = growth.helix(-1.55, 1.6, 0.68, (-1) ** i * s.rng.uniform(0.6, 1.1), i * 2.4)
        path[:, [0, 2]] *= 1 + 1.3 * ((-0.6 - path[:, 1:2]).clip(0)) ** 2 + 0.7 * (path[:, 1:2] - 0.9).clip(0)
        s.tube(path + (0, 0, 0.2), [0.06, 0.11, 0.06, 0.07, 0.1], Paint("#a87840", wear=1.3), ridges=0.3)
    for side in (-1, 1):
        growth.thicket(s, s.rng.normal((side * 1, 1.35, -0.5), (0.4, 0.2, 0.15), (24, 3)), 0.5, OVAL, veins=3)
        for x in (1.15, 1.45):
            growth.root(s, s.rng.normal(np.linspace((side * x, 1.3, 0), (side * x, -0.6, 0), 5), 0.05), 0.04)
    return vault.hazard(s, facing(0.3, -0.2, 8), vault.verdure((-1.2, -0.2, 1.3)), vault.verdure((1.3, -0.2, 1.3)))
