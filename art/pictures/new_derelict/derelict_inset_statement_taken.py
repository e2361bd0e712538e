"""Inset: a desk microphone before a recorder whose reels are turning."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe, ring, slab
from art.props import belongings, ship_gear
from art.props.ship import BLACK, RED, WHITE
from art.props.ship_gear import CHROME, GOLD


def picture() -> Array:
    s = Scene(55)
    ship_gear.room(s, -1.2, 1.6)
    with s.at(0.5, -0.1, 0.9, yaw=14):
        s.box((0, -0.2, 0.2), (2.4, 1.8, 0.4), Paint("#78b4bc"), 0.1)
        for x in (-0.6, 0.6):
            with s.at(x, 0.45, -0.1, scale=0.56):
                slab(s, circle(0.8), 0.03, 0.1, Paint("#50301c"))
                belongings.wheel(s, WHITE, WHITE, 3)
        s.tube([(-0.9, 0.1, -0.1), (-0.3, -0.35, -0.1), (0.3, -0.35, -0.1), (0.9, 0.1, -0.1)], 0.02, BLACK)
        s.ball((0.7, -0.7, -0.02), 0.15, RED)
        for x in (-0.3, 0, 0.3):
            s.box((x, -0.7, -0.03), (0.22, 0.18, 0.1), WHITE)
    with s.at(-0.8, -1.2, -0.6):
        lathe(s, [(0.55, 0), (0.5, 0.1), (0.08, 0.2), (0.06, 0.8)], CHROME)
        with s.at(y=1.35, roll=10):
            ring(s, 0.5, 0.045, GOLD, 180, 360)
            lathe(s, [(0, -0.42), (0.3, -0.3), (0.38, 0.1), (0.33, 0.55), (0, 0.72)], CHROME, smooth=True)
            for y in np.linspace(0, 0.5, 5):
                with s.at(y=y, pitch=90):
                    ring(s, 0.375 - y**2 * 0.12, 0.022, BLACK)
    return ship_gear.hazard(s, ship_gear.facing(0, 0.6, 6), (1.3, -0.7, 0.2))
