"""Inset: the traveller draws a door on the night, and the line stays lit."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import threshold, traveller, wayside
from art.props.traveller import Stance
from art.props.wayside import Dusk

CAMERA = Camera((-0.3, 0.8, -4.8), (-0.08, 1.15, 0), 35)
DRAWING = Stance(
    (-0.78, 0.92), 8, ((-0.66, 0.92), (-0.2, 1.52)), ((-1.02, 0.1), (-0.55, 0.1)), (0, 0), -4, (-0.6, -0.15)
)
PEN = (-0.08, 1.56, 0.2)


def outline(s: Scene) -> None:
    """Drawn up the far jamb and over the arch; the near jamb is still only sparks."""
    turn = np.linspace(0, np.pi, 9)
    arch = np.column_stack([0.44 + 0.52 * np.cos(turn), 1.56 + 0.46 * np.sin(turn), turn * 0 + 0.2])
    jamb = np.linspace((0.96, 0.04, 0.2), arch[0], 6)[:-1]
    for radius, stray, light in (
        (0.03, 0.004, threshold.VIOLET),
        (0.007, 0.028, threshold.SPARK),
        (0.006, 0.04, threshold.VIOLET),
    ):
        for path in (np.vstack([jamb, arch]), np.linspace((-0.14, 0.06, 0.2), (1.05, 0.06, 0.2), 4)):
            s.tube(path + s.rng.normal(0, stray, path.shape), radius, light, sides=6)
    for y in np.arange(0.16, 1.4, 0.17):
        wayside.streak(s, [(-0.08, y, 0.2), (-0.08, y + 0.13, 0.2)], 0.02, threshold.VIOLET)
    s.tube(
        (np.vstack([jamb, arch[:-2]]) - (0.44, 0, 0)) * (0.8, 0.94, 1) + (0.44, 0.03, 0),
        [0.012, 0.002],
        threshold.VIOLET,
    )
    ring = np.linspace(0, 2 * np.pi, 12)
    s.tube(
        np.column_stack([0.7 + 0.07 * np.cos(ring), 0.95 + 0.07 * np.sin(ring), ring * 0 + 0.2]),
        0.015,
        threshold.SPARK,
    )
    for y in (0.55, 1.3):
        wayside.streak(s, [(-0.05, y, 0.2), (0.4, y, 0.2)], 0.012, threshold.SPARK)


def build() -> Scene:
    s = Scene(29)
    wayside.ground(s)
    wayside.flagstones(s, 3, -2.5, 1)
    traveller.traveller(s, DRAWING)
    outline(s)
    s.ball(PEN, 0.055, Paint("#ffffff", glow=2.4, ink=0))
    wayside.burst(s, PEN, 0.34, 12, threshold.SPARK)
    wayside.motes(s, (0.45, 1.1, 0), (0.45, 0.55, 0.1), 50, threshold.SPARK)
    return s


def picture() -> Array:
    sky = Dusk("#14303c", "#40646c", (0.18, 0.4, 0), "#f0e0a8", 0.17)
    lamps = (Lamp((0, 1.5, -0.4), "#d0b0ff", 3, 0.7), Lamp((0.45, 0.6, -0.2), "#a468ff", 2.5, 0.9))
    return wayside.inset(build(), CAMERA, wayside.outdoors(CAMERA, sky, *lamps, fill=0.3, fog="#40606c"), bloom=1.2)
