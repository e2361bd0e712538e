"""Inset: a crooked bough in the dark, in full blossom, with one red apple."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault_growth import BARK, OVAL


def picture() -> Array:
    s = Scene(21)
    vault.wall(s, 1.6, "#283040")
    bough = [(-2, -0.7, 0.2), (-1.1, -0.1, 0.2), (-0.5, 0.65, 0.1), (0.5, 0.75, 0.1), (1.8, 1.3, 0.2)]
    growth.root(s, bough, 0.22, BARK)
    growth.root(s, [(-1.2, -0.2, 0.2), (-0.7, -0.6, 0.1), (-0.4, -1.2, 0)], 0.1, BARK, 2)
    blooms = np.array(
        [
            (-1.1, 0.45, 0.4),
            (-0.55, 1.05, 0.38),
            (-0.35, 0.35, 0.3),
            (1.1, 0.95, 0.42),
            (0.35, 1.2, 0.28),
            (-0.85, -0.55, 0.4),
            (-0.4, -1.15, 0.28),
            (1.35, 0.35, 0.22),
        ]
    )
    for x, y, radius in blooms:
        growth.thicket(s, s.rng.normal((x, y, 0), (0.12, 0.12, 0.02), (3, 3)), 0.55, OVAL, veins=3)
        with s.at(x, y, -0.45, yaw=s.rng.normal(0, 18)):
            growth.blossom(s, radius, Paint("#fcd8dc", glow=0.55, wear=0.3, hatch=0.3))
    s.tube([(0.4, 0.75, 0), (0.5, 0.3, -0.3)], 0.035, BARK)
    with s.at(0.48, -0.35, -0.3, pitch=-15):
        growth.apple(s, 0.64, "#e02828")
    return vault.hazard(s, facing(0, 0, -3))
