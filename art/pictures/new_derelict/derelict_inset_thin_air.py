"""Inset: one of the crew, in profile against the light, breathes from an oxygen mask."""

from dataclasses import replace

import numpy as np

from art.paintkit import figure
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe, ring
from art.props import ship_gear
from art.props.ship import DARK, WHITE
from art.props.ship_gear import YELLOW


def mask(s: Scene) -> None:
    """Life-size and open toward -z, with its strap, bag and line."""
    with s.at(pitch=90):
        lathe(s, [(0.056, 0), (0.052, 0.02), (0.036, 0.075), (0, 0.077)], replace(YELLOW, glow=0.5))
        lathe(s, [(0.02, 0.075), (0.02, 0.09), (0, 0.09)], WHITE)
    ring(s, 0.056, 0.006, WHITE)
    for side in (-1, 1):
        strap = np.array([(0.055, 0.01, 0), (0.088, 0.045, -0.07), (0.08, 0.085, -0.14), (0, 0.1, -0.2)])
        s.tube(strap * (side, 1, 1), 0.005, replace(WHITE, glow=0.5))
    bag = Paint("#d8f0f0", glow=0.5, wear=0.5)
    s.tube(
        [(0, -0.03, 0.055), (0, -0.09, 0.08), (0, -0.2, 0.1)], [0.008, 0.036, 0.042, 0.01], bag, squash=1.1, folds=0.1
    )
    s.tube([(0, -0.19, 0.1), (0, -0.23, 0.15), (0, -0.15, 0.21), (0, 0.1, 0.17), (0, 0.5, 0.1)], 0.006, bag)


def picture() -> Array:
    s = Scene(45)
    ship_gear.wall(s, 2.5, DARK, 10, 10)
    ship_gear.halo(s, circle(2) + (-0.25, 0.3), 2.3)
    with s.at(-0.75, -7.55, 0, yaw=90, scale=4.7):
        ship_gear.silhouette(s, replace(figure.STAND, lean=4, nod=2))
        with s.at(0, 1.615, 0.14):
            mask(s)
    return ship_gear.hazard(s, ship_gear.facing(0, -0.3, 5), (-1.8, -0.6, 0.2))
