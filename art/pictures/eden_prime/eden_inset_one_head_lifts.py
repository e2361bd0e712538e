"""Inset: a single head rises out of the tall grass."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props.eden_air import TILTED, omen
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(75)
    with s.at(0.1, 0.2, 0, yaw=55, scale=1.5), s.at(-1.22, -3.3, 0):
        herd.grazer(s, replace(herd.STAND, nod=-8, ears=-10), 0.013, herd.WILD_EYE)
    for z, tint in ((-1, "#385438"), (1, "#48603c"), (2, "#6c7040")):
        plants.grass(s, land.scatter(s, 110, (-2.4, 2.4), (z, z + 0.6), -1.75), 1.15, Paint(tint, ink=0.35), wind=0.1)
    for x in (-1.3, 1.35):
        s.ball((x, -0.85, 1.5), (0.65, 0.35, 0.3), herd.RUSSET)
    return omen(s, TILTED, low="#c86048")
