"""Inset: a great extractor fan, wound up in creepers and shedding leaves."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring, slab
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import CRIMSON, facing
from art.props.vault import CRATES, ZINC


def picture() -> Array:
    s = Scene(23)
    vault.wall(s, 0.6)
    s.box((0, 0, 0.5), (2.9, 2.9, 0.2), CRATES[0], 0.2)
    with s.at(z=0.36):
        vault.tunnel(s, 1.3, ("#281410", "#682418", "#b04820"), ZINC)
    ring(s, 1.32, 0.1, ZINC)
    for turn in range(15, 375, 60):
        with s.at(roll=turn), s.at(yaw=-18, scale=(0.8, 1, 1)):
            slab(
                s,
                np.array([(-0.1, 0.15), (0.1, 0.15), (0.45, 0.9), (0.3, 1.14), (0, 1.2), (-0.32, 1.05)]),
                0,
                0.03,
                Paint("#c4d4dc", shine=0.2, wear=0.5),
            )
    s.ball((0, 0, -0.1), 0.28, CRIMSON)
    for turn in (-10, 110, 185):
        with s.at(roll=turn):
            growth.creeper(s, [(-1.7, -1.2, 0.1), (-1.1, -0.7, -0.3), (-0.4, -0.55, -0.3), (0.3, -0.25, -0.3)], 0.42, 5)
    growth.thicket(s, s.rng.normal((0, -1.25, -0.3), (0.7, 0.12, 0.08), (22, 3)), 0.5, veins=3)
    return vault.hazard(s, facing(0.9, 0.3, 7))
