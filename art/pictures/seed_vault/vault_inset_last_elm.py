"""Inset: a great tree spreads its crown flat against the ceiling, which has begun to crack."""

import numpy as np

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_plants, vault, wayside
from art.props import vault_growth as growth
from art.props.eden_clay import Garden
from art.props.station import facing
from art.props.vault_growth import BARK, GREENS


def picture() -> Array:
    s = Garden(27)
    vault.wall(s, 2.4)
    vault.floor(s, -1.45)
    with s.at(0, -0.5, 2.2):
        vault.tunnel(s, 2, vault.AMBER)
    for side in (-1, 1):
        with s.at(side * 1.55, 1.2, 0, roll=-side * 7):
            s.box((0, 0, 0), (3, 0.45, 2), Paint("#c4d0d0", glow=0.35, wear=1.8))
            for x in (-1.1, -0.4, 0.5):
                wayside.crack(s, (x * side, -0.25, -1.01), (0.02, 0.09, 0), 1.6)
        with s.at(side * 1.35, -1.45, 0.9, scale=0.3):
            vault.rack(s, 1, 3)
    s.tube([(0, -1.5, 0), (-0.06, -0.8, 0), (0.03, -0.2, 0)], [0.48, 0.26, 0.23, 0.28], BARK, ridges=0.35, sides=24)
    for x in np.linspace(-1.4, 1.4, 7):
        top = (x, 0.68 - 0.15 * x**2, -0.3)
        s.tube([(x * 0.08, -0.45, 0), (x * 0.4, 0.2, -0.15), top], [0.14, 0.04], BARK, ridges=0.3)
        for z in (-0.5, 0.2):
            eden_plants.foliage(
                s, s.rng.normal(np.add(top, (0, 0, z)), 0.06), (0.42, 0.3, 0.35), GREENS[s.rng.integers(4)], 0.09
            )
        growth.root(s, [(x * 0.15, -1.2, -0.1), (x * 0.4, -1.42, -0.4), (x * 0.9, -1.45, -0.7)], 0.12, BARK, 0)
    return vault.hazard(s, facing(0, -0.1, -4), Lamp((-0.6, -0.1, -2), "#f0ffd0", 2.2, 1.8))
