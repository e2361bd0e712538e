"""Inset: a patched sandbag slumps on the road, leaking."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.paintkit.shapes import lathe
from art.props import answers_things as things
from art.props import belongings
from art.props.families import CLOSE, NUISANCE
from art.props.traveller import CANVAS


def picture() -> Array:
    s = Scene(142)
    NUISANCE.land(s)
    with s.at(-0.1, -0.05, 0, roll=7, scale=(1.7, 1.5, 1.4)):
        belongings.sack(s)
        with s.at(-0.08, 0.32, -0.41, roll=12):
            s.rect(-0.12, -0.1, 0.24, 0.2, NUISANCE.accent)
        things.rope(s, [(0.05, 0.85, -0.12), (0.3, 0.7, -0.25), (0.48, 0.4, -0.2), (0.62, 0.05, -0.1)], 0.022)
    with s.at(0.55, 0, -0.65):
        lathe(s, [(0.45, 0), (0.2, 0.1), (0, 0.25)], CANVAS, smooth=True)
    return NUISANCE.paint(s, replace(CLOSE, roll=-6))
