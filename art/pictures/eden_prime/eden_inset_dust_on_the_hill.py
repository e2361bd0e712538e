"""Inset: a plume of dust rises behind a far ridge, with specks at its foot."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props.eden_air import TILTED, omen
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(71)
    s.ball((-0.4, -2.15, 1), (3.4, 1.75, 1), Paint("#34483c", wear=1.6), 40)
    for t in np.linspace(0, 1, 7):
        land.dust(s, (-0.8 + 1.7 * t**1.5, -0.45 + 1.4 * t, 2.4), (0.14 + 0.3 * t, 0.12, 0.2), 12, 0.2 + 0.22 * t)
    for x in (-1.15, -0.75, -0.4):
        with s.at(x, -0.45, 0.9, scale=(-0.11, 0.11, 0.11)):
            herd.grazer(s, herd.GALLOP, 0.05)
    with s.at(1, -0.65, 0.8):
        plants.parasol_tree(s, 0.75, plants.DARK_LEAVES[1], 5, 0.06, 90)
    plants.grass(s, land.scatter(s, 40, (-1.6, 1.6), (-1, 0), -1.45), 0.45, plants.GREENS[1], wind=0.4)
    return omen(s, TILTED, low="#783850")
