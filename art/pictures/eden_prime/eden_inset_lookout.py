"""Inset: a sentinel bird keeps watch from a dead snag, against the second sun."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props import eden_wings as wings
from art.props.eden_air import TILTED, VIOLET, Sun, omen
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(65)
    land.hills(s, -4.6, 18, Paint("#384c44"))
    s.tube([(0.1, -2, 0), (-0.05, -1.2, 0), (0, -0.72, 0)], [0.24, 0.15], plants.BARK, ridges=0.3, sides=20)
    s.tube([(0, -1.3, 0), (0.6, -0.95, 0), (0.9, -0.45, 0)], [0.1, 0.02], plants.BARK, ridges=0.3)
    with s.at(0, -0.7, -0.1, scale=(-1.55, 1.55, 1.55)):
        wings.perched(s, wings.NAVY, wings.SCARLET, Paint("#ffc040", glow=1.1))
    return omen(s, TILTED, sun=Sun(0.44, 0.38, 0.24, VIOLET, 0.95, 1), low="#a04848")
