"""Inset: one dark mound of earth, in the middle of the road."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import belongings, wayside
from art.props.families import NUISANCE


def picture() -> Array:
    s = Scene(141)
    NUISANCE.land(s)
    wayside.flagstones(s, 3, -2, 3)
    with s.at(scale=(1.05, 1.15, 1)):
        belongings.mound(s, Paint("#8c6440", wear=1.6))
    for x in (-1, 0.95):
        wayside.tuft(s, x, 0, -0.4, 0.45)
    return NUISANCE.paint(s, Camera((0, 0.45, -4.3), (0, 0.6, 0), 33, roll=6), sun=(0.5, 0.4, 0.2))
