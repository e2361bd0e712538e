"""Inset: a stores robot in a peaked cap folds its arms behind the counter."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Scene, chamfer
from art.paintkit.shapes import lathe
from art.props import belongings, ship, ship_gear
from art.props.ship import BLACK, DARK, OLIVE, RED, STEEL
from art.props.ship_gear import GOLD, SHADOW, YELLOW


def picture() -> Array:
    s = Scene(42)
    ship_gear.wall(s, 1.4, DARK)
    ship_gear.halo(s, chamfer(3.4, 3.2, 0.6) + (0, 0.3), 1.2)
    s.prism([(-0.6, -1), (0.6, -1), (0.9, 0.1), (0.6, 0.3), (-0.6, 0.3), (-0.9, 0.1)], -0.2, 0.5, OLIVE)
    s.tube([(0, 0.2, 0.1), (0, 0.5, 0.1)], 0.2, BLACK)
    s.box((0, 0.72, 0.05), (0.8, 0.62, 0.65), STEEL, 0.15)
    s.box((0, 0.76, -0.28), (0.66, 0.2, 0.04), BLACK, 0.05)
    for x in np.linspace(-0.15, 0.15, 5):
        s.line([(x, 0.46, -0.29), (x, 0.58, -0.29)], 1.5)
    with s.at(0, 1.0, 0.05, pitch=-8):
        lathe(s, [(0.44, 0), (0.44, 0.14), (0.6, 0.3), (0, 0.38)], SHADOW)
        s.ball((0, 0, -0.35), (0.42, 0.04, 0.3), BLACK)
        s.ball((0, 0.17, -0.48), 0.07, GOLD)
    for side in (-1, 1):
        s.ball((side * 0.17, 0.75, -0.3), (0.09, 0.05, 0.03), RED)
        s.ball((side * 0.9, 0.08, 0.1), 0.29, STEEL)
        s.box((side * 0.85, 0.35, 0.05), (0.45, 0.07, 0.3), GOLD)
        s.tube([(side * 0.95, 0, 0.1), (side * 1.08, -0.6, -0.3)], 0.17, DARK, folds=0.1)
        s.tube(
            [(side * 1.1, -0.62, -0.35), (-side * 0.45, -0.42 + side * 0.12, -0.5 + side * 0.1)], [0.22, 0.15], STEEL
        )
        s.ball((-side * 0.55, -0.41 + side * 0.12, -0.5 + side * 0.1), 0.18, DARK)
    s.box((0, -1.5, -0.3), (5, 1.2, 1.2), DARK)
    ship.stripes(s, -2.5, -1.15, 5, 0.2, -0.91, YELLOW)
    for roll in (-25, 15):
        with s.at(-0.55, -0.55, -1, roll=roll, scale=0.7):
            belongings.key(s, GOLD)
    return ship_gear.hazard(s, ship_gear.facing(-0.5, 0.5, -6), (1.5, 0.5, -0.6))
