"""Inset: the traveller lays a hand on a mossy milestone, met many times before."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.paintkit.shapes import circle
from art.props import traveller, wayside
from art.props.families import PATIENCE, WIDE, moss
from art.props.traveller import Stance

GREETING = Stance((0, 0.92), 10, ((0.62, 1.22), (-0.05, 0.92)), ((0.16, 0.09), (-0.2, 0.09)), (0, 0), 14, (-0.3, -0.4))


def picture() -> Array:
    s = Scene(104)
    PATIENCE.land(s)
    with s.at(0.45, 0, 0, yaw=12, roll=5, scale=(1.9, 1.35, 1.5)):
        wayside.milestone(s)
        cap = np.insert(circle(0.235, 160, -20, 120), 2, 0.01, 1) + s.rng.normal((0, 0.66, 0), 0.014, (160, 3))
        foot = s.rng.normal((0.1, 0.04, 0), (0.1, 0.1, 0), (200, 3)).clip(max=0.25)
        moss(s, np.vstack([cap, foot]), 0.024)
    with s.at(-0.55, 0, 0.1):
        traveller.traveller(s, GREETING)
    return PATIENCE.paint(s, WIDE, sun=(0.5, 0.35, 0))
