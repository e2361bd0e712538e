"""Inset: shoots burst from the top of a foil packet, and its seeds spill."""

from art.paintkit.paper import Array
from art.paintkit.scene import Scene, spline
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import QUICK


def picture() -> Array:
    s = Scene(10)
    vault.wall(s, 0.9)
    with s.at(0.1, -0.42, 0, roll=14, scale=1.5):
        vault.packet(s, 1)
        s.ball((0, 0.58, 0), (0.4, 0.14, 0.1), QUICK)
        for x, roll, height in ((-0.25, 32, 0.6), (0, 0, 0.78), (0.25, -42, 0.62)):
            with s.at(x, 0.5, -0.05, roll=roll):
                growth.seedling(s, height, 2)
    for side in (-1, 1):
        fall = spline([(side * 0.8 - 0.2, 0.5, -0.3), (side * 1.2, 0, -0.3), (side * 1.35, -1.2, -0.3)], 11)
        vault.seeds(s, s.rng.normal(fall, 0.1), 0.11)
    return vault.hazard(s, facing(0.2, 0.2, -4), vault.verdure((-0.2, 0.9, 0.5)))
