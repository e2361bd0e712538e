"""Inset: a bay of steel shelving, crossed with laths and climbed by a flowering creeper."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import WOOD, facing
from art.props.vault import BEAM, DARK, UPRIGHT


def picture() -> Array:
    s = Scene(2)
    vault.bright_wall(s, 0.35, "#e0ecd0")
    for x in (-1.2, 1.2):
        s.box((x, 0, 0), (0.16, 4, 0.16), UPRIGHT)
        for y in np.arange(-1.8, 1.8, 0.2):
            s.rect(x - 0.02, y, 0.04, 0.08, DARK, -0.085)
    for y in (-1.2, 1.2):
        s.box((0, y, 0.05), (2.4, 0.16, 0.5), BEAM)
    for side in (-1, 1):
        with s.at(z=0.03 * side, roll=45 * side):
            for offset in (-1.13, -0.57, 0, 0.57, 1.13):
                s.box((offset, 0, 0), (0.09, 3.35 - 2 * abs(offset), 0.04), WOOD)
    growth.creeper(
        s, [(-0.7, -1.8, -0.3), (-0.95, -0.7, -0.2), (-0.2, 0, -0.2), (0.6, 0.4, -0.2), (0.7, 1, -0.3)], 0.6, 10
    )
    growth.creeper(s, [(0.2, -1.8, -0.3), (0.9, -1.1, -0.35), (1.1, -0.5, -0.2)], 0.5, 5)
    for x, y in ((-0.8, 0.05), (0.15, 0.7), (0.35, -0.35)):
        with s.at(x, y, -0.5):
            growth.blossom(s, 0.3, Paint("#f8c840", glow=0.3, wear=0.3))
    return vault.reward(s, facing(0.5, 0.1))
