"""Inset: a grazer drinks from a still pool, with one eye on the visitor."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props.eden_air import LOW, VIOLET, Sun, omen
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(64)
    land.plain(s, replace(land.WATER, colour="#58a0b8"))
    land.hills(s, 0, 34, Paint("#384c44"))
    s.ball((-1.3, -0.03, 0), (1.5, 0.12, 1), Paint("#486444"), 16)
    with s.at(-0.55, 0.07, 0, scale=0.72, yaw=8):
        herd.grazer(s, herd.DRINK, 0.018, herd.WILD_EYE)
    land.ripples(s, 1, -0.2, (0.2, 0.4, 0.65), 0.014)
    for x, z in ((-0.4, -1.5), (0.5, -1.7), (1.2, 1.2)):
        plants.lily_pad(s, x, z, 0.25)
    return omen(s, replace(LOW, target=(0, 0.65, 0)), sun=Sun(0.75, 0.2, 0.06, VIOLET, 1.3, 2), low="#a85870")
