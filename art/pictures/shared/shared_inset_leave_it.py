"""Inset: a hat with a rose ribbon, left on a fence post."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe
from art.props import belongings, traveller
from art.props.families import PARTING, WIDE
from art.props.wayside import IRON


def picture() -> Array:
    s = Scene(121)
    PARTING.land(s, 0.4)
    belongings.post(s, 1.1, 0.17)
    for y in (0.3, 0.65):
        s.tube([(-2, y, -0.3), (-1, y - 0.08, -0.2), (0, y, -0.18), (1.5, y - 0.1, 1.5), (3, y, 4)], 0.012, IRON)
    for x, z in ((1.5, 1.5), (3, 4)):
        with s.at(x, 0, z):
            belongings.post(s, 0.8, 0.08)
    with s.at(-0.05, 1.0, 0, roll=14, pitch=-16):
        felt = Paint("#586078", wear=1.2)
        lathe(s, [(0.88, 0.04), (0.7, -0.01), (0.42, 0.02)], felt, smooth=True)
        lathe(s, [(0.43, 0), (0.4, 0.3), (0.33, 0.52), (0.15, 0.55), (0, 0.48)], felt, smooth=True)
        lathe(s, [(0.45, 0.03), (0.425, 0.22)], PARTING.accent)
    for drop in (0, 0.25):
        path = [
            (0.35, 1.2, -0.3),
            (0.7, 1.3 - drop / 2, -0.5),
            (0.95, 1.2 - drop, -0.5),
            (1.25 - drop / 2, 1.35 - drop * 1.6, -0.5),
        ]
        traveller.ribbon(s, path, [0.1, 0.15], PARTING.accent)
    return PARTING.paint(s, WIDE)
