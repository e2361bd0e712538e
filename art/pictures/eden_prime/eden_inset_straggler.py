"""Inset: one calf, left behind, looks round for the herd."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props.eden_air import LOW, Sun, omen
from art.props.eden_clay import Garden

CALF = herd.Pose(((0.9, 2.0, 0), (0.92, 2.35, 0), (0.88, 2.65, -0.05)), 4, 170, 25)


def picture() -> Array:
    s = Garden(74)
    land.meadow(s, "#605840")
    with s.at(0.05, 0, -0.3, scale=(0.5, 0.52, 0.6)):
        herd.grazer(s, CALF, 0.018, herd.WILD_EYE)
    land.dust(s, (-3.2, 0.4, 14), (1, 0.3, 0.5), 30, 0.6)
    return omen(
        s, replace(LOW, eye=(0, 0.6, -5.4), target=(0, 0.92, 0)), sun=Sun(0.5, 0.5, 0.3, "#b088c8", 0.75), low="#783048"
    )
