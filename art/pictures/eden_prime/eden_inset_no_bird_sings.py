"""Inset: a row of birds on a bare bough, beaks shut, all watching."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_grazer as herd
from art.props import eden_plants as plants
from art.props import eden_wings as wings
from art.props import wayside
from art.props.eden_air import TILTED, hazard, sky, sunlight
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(76)
    s.tube(
        [(-2, -0.6, 0), (-0.5, -0.48, 0), (0.6, -0.52, 0), (2, -0.4, 0)],
        [0.13, 0.07],
        plants.BARK,
        ridges=0.3,
        sides=20,
    )
    for x, size, way in ((-0.95, 0.9, 1), (-0.3, 1.1, 1), (0.38, 0.95, -1), (1, 0.8, -1)):
        with s.at(x, -0.43, 0, scale=(way * size, size, size)), s.at(yaw=42):
            wings.perched(s, Paint("#384058"), Paint("#a8a0b0"), herd.WILD_EYE)
    for x in (-2.2, 2.1):
        wayside.dead_tree(s, (x, -2.5, 3), (-x * 0.1, 2, 0), 0.15)
    air = sky(("#282040", "#8870a8", "#b098c0", "#302840"))
    return hazard(s, replace(TILTED, roll=-6), air, sunlight((0.5, 0.8, -0.8), "#e8dcff", 1.2))
