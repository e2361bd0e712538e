"""Inset: a ball wound from odd lengths of string, with one more knotted on."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.paintkit.shapes import ring
from art.props.belongings import CREAM
from art.props.families import PARTING


def picture() -> Array:
    s = Scene(127)
    PARTING.land(s)
    with s.at(-0.2, 0.72, 0):
        s.ball((0, 0, 0), 0.6, PARTING.accent)
        for layer, (roll, yaw) in enumerate(((10, 70), (100, 100), (50, 80), (-35, 72))):
            radius = 0.61 + 0.03 * layer
            for z in np.arange(-4 + layer // 2, 5 - layer // 2 - layer // 3) * 0.065:
                with s.at(roll=roll), s.at(yaw=yaw), s.at(z=z):
                    ring(s, np.sqrt(radius**2 - z**2), 0.032, CREAM if layer == 2 else PARTING.accent)
    s.tube(
        [(0.3, 0.3, -0.2), (0.7, 0.1, -0.2), (1.05, 0.15, -0.3), (0.95, 0.35, -0.4), (0.72, 0.16, -0.6)],
        0.03,
        PARTING.accent,
    )
    s.ball((0.72, 0.15, -0.6), 0.07, CREAM)
    s.tube([(0.55, 0.3, -0.6), (0.72, 0.15, -0.6), (0.6, 0.05, -0.9), (0, 0.05, -0.95), (-0.7, 0.05, -1)], 0.03, CREAM)
    return PARTING.paint(s, Camera((0, 0.8, -4.3), (0, 0.68, 0), 33))
