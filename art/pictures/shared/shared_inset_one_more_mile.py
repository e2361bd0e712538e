"""Inset: a fingerpost points down a road that winds to the rising sun."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import belongings
from art.props.belongings import CREAM
from art.props.families import STRIDE
from art.props.wayside import WOOD


def picture() -> Array:
    s = Scene(115)
    STRIDE.land(s)
    z = np.geomspace(1, 34, 80) - 3.5
    middle = 0.45 + z * 0.12 + 0.11 * (z + 4.4) * np.sin(np.log(z + 4.4) * 4.4)
    s.surface(
        np.stack([np.column_stack([middle + x, z * 0 + 0.02, z]) for x in (-0.5, 0.5)], 1), Paint("#ffecc0", glow=0.4)
    )
    with s.at(-0.72, 0, 0, roll=2):
        belongings.post(s, 1.7, 0.085)
        s.ball((0, 1.76, 0), 0.11, WOOD)
        with s.at(0, 1.35, -0.1, yaw=-10):
            s.prism([(-0.3, -0.18), (0.85, -0.18), (1.1, 0), (0.85, 0.18), (-0.3, 0.18)], -0.04, 0.02, Paint("#6c4020"))
            s.rect(0.05, -0.035, 0.55, 0.07, CREAM, -0.05)
            s.flat([(0.58, -0.11), (0.82, 0), (0.58, 0.11)], CREAM, -0.052)
    return STRIDE.paint(s, Camera((0, 1.0, -4.4), (0, 0.95, 0), 35), sun=(0.76, 0.42, 0.13))
