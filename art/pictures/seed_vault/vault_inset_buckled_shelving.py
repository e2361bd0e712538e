"""Inset: one rack has fallen against the next, and its boxes slide off."""

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import station, vault
from art.props.station import facing
from art.props.vault import CRATES


def picture() -> Array:
    s = Scene(19)
    vault.wall(s, 1.9, "#303838")
    vault.floor(s, -1.4)
    with s.at(1.1, -1.4, 0.3, roll=-5, scale=0.62):
        vault.rack(s, 1, 4)
    with s.at(-1.25, -1.2, 0, roll=-25, scale=0.62):
        vault.rack(s, 1, 4, 0.75)
    for x, y, roll, shell in ((0.1, -0.55, -50, 5), (-0.1, -1.38, 12, 2)):
        with s.at(x, y, -0.7, roll=roll, yaw=20, scale=0.65):
            vault.crate(s, CRATES[shell])
    vault.seeds(s, s.rng.normal((0.55, -0.9, -0.8), (0.18, 0.3, 0.1), (35, 3)), 0.05)
    return vault.hazard(s, facing(-0.3, 0, 4), station.warmth((0.6, -0.2, -2.2), 2))
