"""Inset: a small boat with a rose sail slips away from its mooring."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import belongings, wayside
from art.props.belongings import CREAM
from art.props.families import PARTING, WIDE
from art.props.traveller import LEATHER


def picture() -> Array:
    s = Scene(126)
    with s.at(pitch=90):
        s.rect(-150, -20, 300, 130, Paint("#7c7c9c", ink=0, mirror=0.6, wear=0.3, hatch=0.4))
    wayside.hills(s, 0.6)
    with s.at(0.35, 0, 1.2, yaw=-18, scale=1.15):
        t, a = np.meshgrid(np.linspace(-1, 1, 24), np.linspace(0, np.pi, 13), indexing="ij")
        beam = (1 - t**2) ** 0.5 + 0.01
        hull = np.stack([t * 0.85, 0.26 + 0.14 * t**2 - 0.38 * beam * np.sin(a), 0.32 * beam * np.cos(a)], -1)
        s.surface(hull, Paint("#3c4054"))
        s.tube(hull[:, -1], 0.025, CREAM)
        s.tube([(0.15, 0.1, 0), (0.15, 1.8, 0)], 0.025, LEATHER)
        s.flat([(0.1, 0.52), (0.1, 1.72), (-0.35, 1.25), (-0.8, 0.55)], PARTING.accent)
        s.flat([(0.2, 0.5), (0.82, 0.45), (0.2, 1.55)], CREAM)
    with s.at(-0.85, 0, -0.7):
        belongings.post(s, 0.75, 0.12)
        things.coil(s, [(0, 0.45, 0), (0, 0.62, 0)], 0.14, 3, 0.028, things.ROPE)
        things.rope(s, [(0.1, 0.48, -0.1), (0.3, 0.12, -0.1), (0.6, 0.02, 0), (0.9, 0.02, 0.4)], 0.028)
    return PARTING.paint(s, WIDE, sun=(0.28, 0.45, 0.09))
