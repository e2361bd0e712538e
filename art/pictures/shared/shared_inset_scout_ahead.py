"""Inset: a brass spyglass raised over the road to come."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, spline
from art.props import traveller, wayside
from art.props.traveller import BRASS, SHADOW
from art.props.wayside import Dusk

CAMERA = Camera((0, 5.55, -4.4), (0, 5.9, 0), 39)


def spyglass(s: Scene) -> None:
    """Along x, with the lens at +x."""
    for start, end, radius, casing in (
        (-1.25, -0.7, 0.11, BRASS),
        (-0.7, -0.15, 0.155, BRASS),
        (-0.15, 0.85, 0.21, Paint("#5c3020", shine=0.4, wear=1.6)),
        (0.8, 1.15, 0.27, BRASS),
    ):
        s.tube([(start, 0, 0), (end, 0, 0)], [radius, radius * 1.06], casing, sides=28)
        for x in (start, start + 0.08):
            s.tube([(x, 0, 0), (x + 0.045, 0, 0)], radius + 0.025, BRASS, sides=28)
    s.tube([(1.1, 0, 0), (1.17, 0, 0)], 0.315, BRASS, sides=28)
    s.tube([(1.17, 0, 0), (1.18, 0, 0)], 0.275, SHADOW, sides=28)
    s.ball((1.17, 0, 0), (0.08, 0.25, 0.25), Paint("#20a8b0", glow=1, core="#c0fff0"), 16)
    with s.at(0.2, 0, 0, roll=-32, scale=5.4):
        traveller.fist(s, 0.039)


def build() -> Scene:
    s = Scene(26)
    with s.at(pitch=90):
        s.rect(-150, -20, 300, 130, Paint("#4c5c48", ink=0))
    wayside.hills(s, 1.2)
    bends = spline([(1, 0.1, 9), (5.2, 0.1, 16), (3, 0.1, 21), (7, 0.4, 27), (6, 1, 36), (11, 1.6, 46)], 80)
    s.surface(np.stack([bends - (0.7, 0, 0), bends + (0.7, 0, 0)], 1), Paint("#f0d8a0", glow=0.6))
    for x, z in s.rng.uniform((-10, 13), (11, 28), (26, 2)):
        if not 1 < x < 7.5:
            s.tube([(x, 0, z), (x, s.rng.uniform(1, 1.8), z)], [0.42, 0.25, 0.01], Paint("#28403c"), folds=0.3)
    with s.at(0.22, 6.05, 0, yaw=24, roll=9, scale=0.82):
        spyglass(s)
        with s.at(-1.68, -0.08, 0.05, scale=4.4):
            traveller.hood(s)
            for y, radius in ((-0.13, 0.115), (-0.18, 0.135)):
                s.ball((-0.02, y, 0), (radius, 0.05, radius), traveller.SCARF, 14)
            s.tube(
                [(-0.04, -0.18, 0), (-0.04, -0.6, 0)], [0.11, 0.18, 0.19, 0.19], traveller.COAT, folds=0.06, sides=24
            )
            traveller.ribbon(
                s, [(0.02, -0.16, -0.14), (0.03, -0.28, -0.2), (0, -0.42, -0.21)], [0.07, 0.1], traveller.SCARF
            )
    wayside.birds(s, (1, 9.6, 8), 0.8, 5, 0.4)
    return s


def picture() -> Array:
    sky = Dusk("#2c6870", "#f4cc88", (0.6, 0.5, 0), spread=0.34)
    light = wayside.outdoors(CAMERA, sky, wayside.sunlight((3, 10, -3), 1.7, (0, 6, 0)))
    return wayside.inset(build(), CAMERA, light)
