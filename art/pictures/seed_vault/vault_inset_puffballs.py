"""Inset: a clutch of swollen puffballs, the largest going off."""

import numpy as np

from art.paintkit.paper import Array, unit
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe
from art.props import eden_air, vault, wayside
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import SOIL


def puffball(s: Scene) -> None:
    """About one unit in radius, standing on the origin."""
    skin = Paint("#f4ecd4", wear=0.9)
    lathe(s, [(0.5, 0), (0.5, 0.3), (0.85, 0.75), (1, 1.2), (0.75, 1.75), (0.16, 2)], skin, smooth=True)
    s.ball((0, 1.96, -0.08), (0.25, 0.08, 0.25), SOIL)
    for ray in unit(s.rng.normal((0, 0.3, -0.6), 0.7, (90, 3))):
        s.tube(
            np.outer((0.82, 1.02), ray) * (1.05, 0.9, 1.05) + (0, 1.2, 0),
            [0.09, 0.01],
            Paint("#c0a070", ink=0.6),
            sides=4,
        )


def picture() -> Array:
    s = Scene(20)
    vault.wall(s, 1.6, "#343c48")
    vault.floor(s, -1.25, "#3c4c38")
    growth.moss(s, s.rng.normal((0, -1.25, -0.2), (0.9, 0, 0.4), (110, 3)), 0.17)
    for x, z, size, roll in (
        (-0.15, 0.1, 0.8, -6),
        (1, -0.4, 0.46, -16),
        (-1.1, -0.5, 0.38, 18),
        (0.35, -0.9, 0.23, 0),
    ):
        with s.at(x, -1.25, z, roll=roll, scale=size):
            puffball(s)
    smoke = Paint("#c8b058", glow=0.4, ink=0.06, hatch=0.6)
    for side in (-1, 1):
        wayside.puffs(
            s, [(0, 0.38, 0.1), (side * 0.15, 0.9, 0.2), (side * 1.1, 1.15, 0.3)], [0.04, 0.2, 0.24], smoke, 130
        )
    eden_air.motes(s, (0, 0.8, -0.3), (0.8, 0.35, 0.1), 50, "#e0f060", 0.02)
    return vault.hazard(s, facing(0, 0.7, 6))
