"""Inset: a garlanded grazer lies down and offers her neck."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.shapes import circle
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props.eden_air import LOW, VIOLET, Sun, omen
from art.props.eden_clay import Garden

RESTING = herd.Pose(
    ((0.95, 1.95, 0), (1.02, 2.25, 0), (1.1, 2.5, 0)), -14, 40, 10,
    (herd.FOLDED_FORE, herd.FOLDED_FORE), (herd.FOLDED_HIND, herd.FOLDED_HIND),
    ((-1.02, 1.45, 0), (-1.1, 1.2, 0), (-1.3, 1.15, 0)),
)  # fmt: skip


def picture() -> Array:
    s = Garden(68)
    land.meadow(s)
    with s.at(0.3, -1.03, 0, scale=(-1, 1, 1)), s.at(yaw=28):
        herd.grazer(s, RESTING, 0.014)
        for i, (x, z) in enumerate(circle(0.25, 11)):
            with s.at(0.94 + x, 2.02 - x * 0.6, z - 0.05):
                plants.flower(s, 0.15, plants.BLOSSOM[i % 3], plants.SPLIT_RIND, 6)
    return omen(s, replace(LOW, target=(0, 1.05, 0)), sun=Sun(0.74, 0.24, 0.08, VIOLET, 1.3, 2), low="#884058")
