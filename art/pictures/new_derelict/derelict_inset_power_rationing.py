"""Inset: a great cell, down to its last red bar and pulled from its plug."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import ship_gear
from art.props.ship import BLACK, DARK, RUST, WHITE
from art.props.ship_gear import CHROME, GOLD, ORANGE, YELLOW


def picture() -> Array:
    s = Scene(48)
    ship_gear.wall(s, 0.7, DARK)
    with s.at(-0.1, 0.2):
        s.box((0, 0, 0.2), (2.6, 1.4, 0.6), WHITE, 0.15)
        s.box((1.42, 0, 0.2), (0.28, 0.6, 0.4), GOLD, 0.05)
        s.flat(chamfer(2.3, 1.1, 0.1), BLACK, -0.11)
        for i in range(4):
            s.box((-0.82 + i * 0.545, 0, -0.12), (0.44, 0.88, 0.05), DARK if i else Paint("#ff3818", glow=1.3), 0.05)
        for side in (-1, 1):
            s.flat(np.array([(0.2, 0.75), (-0.35, -0.1), (0.06, -0.1)]) * side + (0.25, 0), YELLOW, -0.2)
    s.tube([(-1.2, -0.5, 0.2), (-1.2, -1, 0), (-0.5, -1.1, -0.2)], 0.07, RUST)
    s.box((-0.3, -1.1, -0.2), (0.45, 0.4, 0.3), ORANGE, 0.1)
    for y in (-1.02, -1.18):
        s.tube([(-0.1, y, -0.2), (0.22, y, -0.2)], 0.035, CHROME)
    return ship_gear.hazard(s, ship_gear.facing(-1.4, 0.5, -11), (-1.2, 0.3, -0.8))
