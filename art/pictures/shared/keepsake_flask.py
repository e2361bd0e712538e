"""Keepsake: a tin hip flask with a leather band and a captive cap."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.paintkit.shapes import circle, lathe, ring
from art.props import keepsakes
from art.props.keepsakes import BLACK, BRASS, LEATHER, TIN


def picture() -> Array:
    s = Scene(6)
    with s.at(yaw=22, roll=-5):
        with s.at(scale=(1, 1, 0.42)):
            lathe(s, [(0, 0.03), (0.74, 0.03), (0.8, 0.12), (0.8, 1.35)], TIN)
            lathe(s, [(0.8, 1.35), (0.74, 1.55), (0.5, 1.68), (0.1, 1.72)], TIN, smooth=True)
            lathe(s, [(0.82, 0.1), (0.83, 0.55), (0.8, 0.56)], LEATHER)
            for a in np.linspace(3.2, 6.2, 16):
                s.ball((0.83 * np.cos(a), 0.46, 0.83 * np.sin(a)), (0.025, 0.012, 0.03), BLACK, 4)
        lathe(s, [(0.2, 1.68), (0.14, 1.75), (0.14, 1.88)], TIN)
        lathe(s, [(0.14, 1.87), (0.22, 1.88), (0.22, 2.1), (0, 2.14)], BRASS)
        for x, z in circle(0.225, 18):
            s.line([(x, 1.9, z), (x, 2.08, z)], 0.8)
        s.tube([(0, 2.14, 0), (0.3, 2.18, 0), (0.5, 1.95, 0), (0.52, 1.66, 0)], 0.035, TIN)
        with s.at(0, 1, -0.34):
            ring(s, 0.24, 0.022, TIN)
            s.prism(circle(0.17, 4) * (0.6, 1), -0.025, 0.02, BRASS)
    return keepsakes.still_life(s, 1.06, 1.2)
