"""Inset: three speckled eggs in a nest on the ground, just where a foot would fall."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array, unit
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props.eden_air import omen
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(62)
    land.meadow(s, tall=0.3)
    for i in range(110):
        height, start = s.rng.uniform(0, 0.42), s.rng.uniform(0, 360)
        arc = circle(0.72 + height * 0.6 + s.rng.normal(0, 0.06), 4, start, start + 75)
        twig = np.insert(arc, 1, height, 1) + s.rng.normal(0, 0.05, (4, 3))
        s.tube(twig, [0.03, 0.014], Paint("#c8a060") if i % 3 else plants.BARK, sides=4, rows=8)
    s.ball((0, 0.1, 0), (0.85, 0.15, 0.85), herd.HOOF)
    for x, z, roll in ((-0.38, -0.15, 25), (0.36, -0.2, -30), (0, 0.3, 0)):
        with s.at(x, 0.58, z, roll=roll, scale=(0.32, 0.44, 0.32)):
            s.ball((0, 0, 0), 1, Paint("#b0e0d8", glow=0.25, wear=0.4, hatch=0.4), 16)
            for point in unit(s.rng.normal(size=(45, 3))):
                s.ball(point * 0.96, s.rng.uniform(0.06, 0.11), Paint("#684088", ink=0), 4)
    return omen(s, Camera((0, 3, -5), (0, 0.4, 0), 27, roll=7))
