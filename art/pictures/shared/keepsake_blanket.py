"""Keepsake: a striped wool blanket, rolled and strapped."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe
from art.props import keepsakes
from art.props.keepsakes import LEATHER, STRAP

WOOL = Paint("#b04c38", hatch=2, wear=1.2)
STRIPE = Paint("#e4d0a4", hatch=2)
BANDS = ((-1, -0.82, WOOL), (-0.82, -0.68, STRIPE), (-0.68, 0.68, WOOL), (0.68, 0.82, STRIPE), (0.82, 1, WOOL))


def picture() -> Array:
    s = Scene(7)
    a = np.linspace(0, 6.62 * np.pi, 150)
    radius = 0.05 + 0.028 * a + 0.008 * np.sin(5 * a)
    spiral = np.column_stack([radius * np.cos(a), -radius * np.sin(a) * 0.92])
    spiral = np.vstack([spiral, spiral[-1] + np.linspace(0.1, 1, 8)[:, None] * (-0.4, -0.02)])
    with s.at(0, 0.64, 0.1, yaw=44, scale=0.94):
        with s.at(scale=(-1, 1, 1)):
            for near, far, wool in BANDS:
                s.surface(np.stack([np.insert(spiral * 1.08, 2, z, 1) for z in np.linspace(near, far, 4)]), wool)
            s.tube(np.insert(spiral, 2, -1, 1), 0.068, Paint("#d88060", hatch=1.5), rows=220)
            for z in np.linspace(-0.95, 0.95, 18):
                x, y = spiral[-1]
                s.tube([(x, y, z), (x - 0.18, y - 0.02, z + s.rng.normal(0, 0.04))], [0.03, 0.012], STRIPE, sides=5)
        for z in (-0.42, 0.42):
            with s.at(0.03, -0.02, z, pitch=90, scale=(1, 1, 0.94)):
                lathe(s, [(0.55, -0.09), (0.7, -0.09), (0.7, 0.09), (0.55, 0.09)], STRAP)
            with s.at(0.7, 0.2, z, yaw=-90, pitch=20):
                keepsakes.buckle(s, 0.3)
        s.tube([(0, 0.6, -0.42), (0, 0.92, -0.25), (0, 0.92, 0.25), (0, 0.6, 0.42)], 0.055, LEATHER)
    return keepsakes.still_life(s, 0.68, 1.8)
