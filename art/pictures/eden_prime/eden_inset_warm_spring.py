"""Inset: a steaming pool in a ring of stones, fed by a small fall."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle
from art.props import belongings
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props.eden_air import omen
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(70)
    land.meadow(s)
    s.ball((0, 0.1, 0), (1.1, 0.03, 1.1), Paint("#389c9c", glow=0.75, wear=3), 16)
    for x, z in circle(1.2, 15):
        land.boulder(s, (x, 0.1, z), (0.3, 0.22 + 0.3 * max(z, 0), 0.28), Paint("#988490", wear=1.4))
    land.boulder(s, (-0.6, 0.7, 1.4), (0.6, 0.6, 0.4), Paint("#988490", wear=1.4))
    for i, x in enumerate(np.linspace(-0.7, -0.4, 5)):
        s.tube([(x, 1.1, 1.2), (x + 0.05, 0.9, 0.8), (x + 0.1, 0.1, 0.55)], 0.045, land.SPRAY[i % 2])
    with s.at(y=0.14):
        land.ripples(s, -0.3, 0.3, (0.25, 0.5), 0.016)
    for x, z in ((0.1, -0.2), (0.65, 0.1)):
        belongings.steam(s, (x, 0.25, z), 1.3)
    with s.at(1.2, 0.2, 1.3):
        plants.fern(s, 1.1, plants.GREENS[1])
    return omen(s, Camera((0, 2.7, -5.4), (0, 0.5, 0), 28, roll=6))
