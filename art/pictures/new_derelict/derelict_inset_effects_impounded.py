"""Inset: a toy bear, tagged and locked in a wire cage."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import belongings, ship_gear
from art.props.ship import BLACK, PAPER, STEEL
from art.props.ship_gear import CHROME, SIGNAL


def picture() -> Array:
    s = Scene(56)
    ship_gear.room(s, -1.2, 1.2)
    plush = Paint("#e0a058", wear=1.4, glow=0.1)
    with s.at(-0.05, -1.1, 0, roll=-5):
        s.ball((0, 0.6, 0), (0.52, 0.6, 0.42), plush, 14)
        s.ball((0, 1.45, -0.05), (0.48, 0.42, 0.4), plush, 14)
        s.ball((0, 1.35, -0.4), (0.19, 0.15, 0.14), PAPER)
        s.ball((0, 1.4, -0.53), 0.06, BLACK)
        for side in (-1, 1):
            s.ball((side * 0.38, 1.82, 0), (0.18, 0.18, 0.09), plush)
            s.ball((side * 0.18, 1.55, -0.4), 0.05, BLACK)
            s.tube([(side * 0.4, 1, 0), (side * 0.75, 0.55, -0.2)], [0.15, 0.19, 0.13], plush)
            s.tube([(side * 0.25, 0.2, -0.1), (side * 0.6, 0.22, -0.55)], 0.22, plush)
            s.ball((side * 0.6, 0.24, -0.56), (0.19, 0.22, 0.08), PAPER)
    for z in (-0.8, 0.7):
        s.frame(chamfer(2.3, 2.2, 0.05), chamfer(2.5, 2.4, 0.1), z - 0.05, z + 0.05, STEEL)
        for x in np.linspace(-0.84, 0.84, 4):
            s.tube([(x, -1.1, z), (x, 1.1, z)], 0.028, CHROME)
    for x, y in chamfer(2.4, 2.3, 0)[::2]:
        s.tube([(x, y, -0.8), (x, y, 0.7)], 0.06, STEEL)
    with s.at(0.85, 0.3, -0.9, roll=16, scale=0.9):
        belongings.tag(s, SIGNAL)
    return ship_gear.hazard(s, ship_gear.facing(0.2, 0.5, -7), (-1.5, 0.8, 0.6))
