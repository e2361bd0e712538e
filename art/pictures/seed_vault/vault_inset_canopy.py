"""Inset: someone sits in warm light, under leaves as wide as a roof."""

import numpy as np

from art.paintkit import figure
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import CRATES, ZINC
from art.props.vault_growth import GREENS, STEM


def picture() -> Array:
    s = Scene(5)
    vault.bright_wall(s, 2)
    vault.floor(s, -1.25, "#a8b878")
    with s.at(0, -0.5, 1.8):
        vault.tunnel(s, 1.9, ("#f0b848", "#f8d878", "#fcf0b8"), ZINC)
    for side in (-1, 1):
        for reach, y, z, roll in ((1.5, 1.25, 0.6, 75), (1.55, 0.75, 0, 70), (1.35, 0.3, 0.4, -50)):
            s.tube(
                [(side * 1.2, -1.3, z + 0.2), (side * 1.55, -0.3, z + 0.1), (side * reach, y, z)], [0.08, 0.04], STEM
            )
            with s.at(side * reach, y, z, pitch=25, roll=side * (roll + 14)):
                growth.leaf(s, 1.65 if roll > 0 else 0.9, GREENS[s.rng.integers(4)], veins=6)
    with s.at(0, -1.25, -0.2, scale=1.05):
        with s.at(0, 0, 0.1, scale=0.72):
            vault.crate(s, CRATES[4])
        with s.at(yaw=115):
            vault.keeper(s, figure.SIT)
    growth.sprouts(s, np.array([(-0.95, -1.25, -0.5), (1.1, -1.25, -0.7)]), 0.5)
    return vault.reward(s, facing(0, -0.2))
