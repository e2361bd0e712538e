"""Keepsake: a leather satchel with two buckles."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, spline
from art.paintkit.shapes import rounded, slab
from art.props import keepsakes
from art.props.keepsakes import LEATHER, STRAP


def picture() -> Array:
    s = Scene(1)
    with s.at(yaw=20):
        with s.at(y=0.66):
            slab(s, rounded(1.85, 1.3, 0.25), -0.22, 0.3, Paint("#885830", wear=1.5))
        t, u = np.meshgrid(np.linspace(0, 1, 20), np.linspace(-1, 1, 21), indexing="ij")
        y, z = spline([(1.2, 0.34), (1.38, 0.1), (1.3, -0.22), (0.95, -0.31), (0.55, -0.29)], 20).T[..., None]
        flap = np.stack(
            [u * 0.96, y + 0.22 * u**6 * t**3 - 0.04 * np.cos(u * 2), z + 0.015 * np.sin(7 * u + 4 * t)], -1
        )
        s.surface(flap, LEATHER)
        s.tube(np.vstack([flap[:, 0], flap[-1, 1:], flap[-2::-1, -1]])[::2] - (0, 0, 0.01), 0.022, STRAP)
        for column in (5, 15):
            s.surface(flap[:, column - 1 : column + 2] + (0, 0.02, -0.03), STRAP)
            x = float(flap[0, column, 0])
            s.box((x, 0.36, -0.29), (0.18, 0.5, 0.06), STRAP, 0.04)
            with s.at(x, 0.56, -0.35):
                keepsakes.buckle(s, 0.32)
        a, across = np.meshgrid(np.linspace(0, np.pi, 30), (-0.1, 0.1), indexing="ij")
        loop = np.stack([0.97 * np.cos(a) + 0.15 * np.sin(a), 1.1 + np.sin(a) * (0.95 + across * 0.7), across], -1)
        s.surface(loop, LEATHER)
    return keepsakes.still_life(s, rise=1.3)
