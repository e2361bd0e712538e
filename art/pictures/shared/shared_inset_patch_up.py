"""Inset: a forearm wound in clean linen, with the roll still hanging from it."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import traveller, wayside
from art.props.traveller import BLANKET, COAT
from art.props.wayside import GOLD_LIGHT, Dusk

CAMERA = Camera((0, 0.1, -4.4), (0, 0, 0), 38)
LINEN = Paint("#fcf6e4", wear=0.5, hatch=0.6, glow=0.15, ink=1.3)
SKIN = Paint("#d0a078", wear=0.6, ink=1.2)


def arm(s: Scene) -> None:
    """Life-size, along -y from the fist."""
    traveller.fist(s, 0.006, SKIN, None)
    with s.at(0, 0, 0.008):
        s.tube([(0, -0.1, 0), (0, -0.32, 0)], [0.031, 0.04, 0.046], SKIN, squash=0.85, sides=18)
        s.tube([(0, -0.275, 0), (0, -0.305, 0)], [0.052, 0.06, 0.056], BLANKET, folds=0.05, sides=18)
        s.tube([(0, -0.3, 0), (0, -0.6, 0)], [0.055, 0.066], COAT, folds=0.12, rows=36, sides=20)
        for i, y in enumerate(np.linspace(-0.098, -0.235, 8)):
            with s.at(0, y, 0, roll=5 + 7 * (-1) ** i):
                radius = 0.039 + 0.0014 * i + 0.002 * (i % 2)
                s.tube([(0, 0.015, 0), (0, -0.015, 0)], [radius + 0.002, radius], LINEN, squash=0.9, sides=24)
        for x, y, size in ((0.004, -0.165, 0.015), (0.012, -0.176, 0.009), (-0.006, -0.153, 0.008)):
            s.ball((x, y, -0.0415), (size, size * 1.15, 0.004), Paint("#c02818", ink=0, glow=0.4, wear=2))


def roll(s: Scene) -> None:
    s.tube([(0, 0, -0.14), (0, 0, 0.2)], 0.25, LINEN, sides=28)
    turn = np.linspace(0, 25, 90)
    s.line(np.column_stack([turn * np.cos(turn) / 104, turn * np.sin(turn) / 104, turn * 0 - 0.15]), 1.5)


def build() -> Scene:
    s = Scene(34)
    with s.at(0, -9, 0):
        wayside.hills(s, 1.6)
        s.box((0, -0.5, 50), (200, 1, 90), Paint("#304848", ink=0))
    with s.at(0.92, 0.5, 0, roll=-68, scale=6.8):
        arm(s)
    traveller.ribbon(
        s,
        [(-0.42, -0.1, -0.22), (-0.3, -0.5, -0.25), (0.1, -0.78, -0.25), (0.66, -0.72, -0.2)],
        [0.24, 0.22],
        LINEN,
        0.7,
        0,
    )
    with s.at(0.7, -0.52, -0.2, yaw=28):
        roll(s)
    wayside.motes(s, (0, 0.3, 0.2), (0.7, 0.45, 0.1), 24, GOLD_LIGHT, 0.016)
    return s


def picture() -> Array:
    sky = Dusk("#1c4c54", "#285c60", (0.55, 0.45, 0), "#78c4b0", 0.25)
    light = wayside.outdoors(CAMERA, sky, wayside.sunlight((-1, 5, -4), 1.4, (0, 0, 0)), fog="#38646c")
    return wayside.inset(build(), CAMERA, light)
