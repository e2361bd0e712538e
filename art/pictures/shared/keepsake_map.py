"""Keepsake: a folded map with a corner torn away, just where the route was going."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, spline
from art.props import keepsakes
from art.props.keepsakes import STRAP

PARCHMENT = Paint("#ecd4a0", wear=1.5, hatch=0.5)
SEA = Paint("#78a4a0", ink=0.8, hatch=0.5)
ROUTE = Paint("#c02814", ink=0, glow=0.4)


def drape(x: Array, y: Array, lift: float = 0) -> Array:
    """Lay points of the flat sheet over its folds."""
    return np.stack([x, y, 0.3 * abs((x + 1.1) % 1.44 - 0.72) + 0.06 * abs(y) - lift], -1)


def picture() -> Array:
    s = Scene(9)
    with s.at(0, 0.85, pitch=32), s.at(roll=7):
        t, x = np.meshgrid(np.linspace(0, 1, 12), np.linspace(-1.1, 1.06, 37), indexing="ij")
        top = 0.9 - (x - 0.1).clip(0) * 1.0 + s.rng.normal(0, 0.06, 37) * np.where(x > 0.1, 1, 0.15)
        s.surface(drape(x, -0.9 + t * (top + 0.9)), PARCHMENT)
        shore = -0.52 + 0.14 * np.sin(3.5 * x) + 0.05 * np.sin(11 * x) + 0.12 * x
        s.surface(drape(x, -0.82 + t * (shore + 0.82), 0.015)[:, 1:-1], SEA)
        s.line(drape(x[0], shore[0], 0.02)[1:-1], 1.5)
        for fold in (12, 24):
            s.line(drape(x, -0.9 + t * (top + 0.9), 0.02)[:, fold])
        for u, v in ((-0.85, 0.45), (-0.62, 0.52), (-0.4, 0.42), (-0.15, 0.52)):
            s.tube(drape(np.array([-0.12, 0, 0.12]) + u, np.array([0, 0.2, 0]) + v, 0.02), 0.018, STRAP, rows=3)
        route = spline([(-0.85, -0.3), (-0.55, 0.1), (-0.1, -0.12), (0.25, 0.05), (0.55, 0.36)], 18)
        for dash in drape(route[:, 0], route[:, 1], 0.03).reshape(-1, 2, 3):
            s.tube(dash, 0.035, ROUTE, sides=5)
        s.ball(drape(route[0, 0], route[0, 1], 0.02), (0.09, 0.09, 0.03), ROUTE)
        with s.at(0.2, 0.16, -0.05, roll=-4):  # the missing corner
            s.surface(drape(x, top + t * (0.9 - top))[:, 24:], PARCHMENT)
            for k in (-1, 1):
                s.tube(drape(np.array([0.7, 0.94]), 0.62 + np.array([-0.12, 0.12]) * k, 0.03), 0.04, ROUTE, sides=5)
    return keepsakes.still_life(s, 0.9, 3.2)
