"""Inset: the traveller dives through a lit window in a spray of glass and blood."""

from dataclasses import replace

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import traveller, wayside
from art.props.traveller import LEATHER, Stance
from art.props.wayside import SLATE, STONE, WOOD

CAMERA = Camera((0, 0, -4.6), (0, 0, 0), 36)
DIVE = Stance(
    (-0.25, -0.15), 50, ((0.6, -0.02), (0.7, 0.12)), ((-0.16, -0.6), (-0.98, -0.55)), (60, 115), -8, (-0.95, 0.3)
)
GLASS = Paint("#90e8e0", glow=0.85, ink=1.3, wear=1.5)
BLOOD = Paint("#d01810", glow=0.75, ink=0.5)
HALF_WIDTH, HALF_HEIGHT = 1.05, 1.15


def window(s: Scene) -> None:
    """A lit window, with teeth of glass and stubs of its cross left in the frame."""
    size = np.array((HALF_WIDTH, HALF_HEIGHT))
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * size
    s.frame(corners, corners * 1.12, -0.2, 0, WOOD)
    s.box((0, -HALF_HEIGHT - 0.2, -0.15), (2.7, 0.16, 0.4), STONE, 0.03)
    for i, tint in enumerate(("#f0a440", "#ffc868", "#ffe4a0")):
        w, h = size * (2.1 - 0.4 * i)
        s.flat(chamfer(w, h, 0.01 + 0.3 * i), Paint(tint, glow=1.1, ink=0, wear=2), -0.06 - 0.005 * i)
    for a, b in zip(corners, np.roll(corners, 1, 0), strict=True):
        cuts = np.sort([0, 1, *s.rng.random(3)])[:, None] * (b - a) + a
        for p, q in zip(cuts, cuts[1:], strict=False):
            tip = (p + q) / 2 * s.rng.uniform(0.58, 0.85) + s.rng.normal(0, 0.1, 2)
            s.flat([p, q, tip], replace(GLASS, colour="#68bcb4"), s.rng.uniform(-0.12, -0.1))
    for roll, length in ((0, HALF_WIDTH), (90, HALF_HEIGHT), (180, HALF_WIDTH), (270, HALF_HEIGHT)):
        with s.at(roll=roll), s.at(length):
            s.prism([(0, -0.04), (0, 0.04), (-0.25, 0.04), (-0.38, -0.04)], -0.17, -0.13, LEATHER)


def build() -> Scene:
    s = Scene(33)
    with s.at(0.04, 0.05, 0.6, yaw=-22):
        wayside.masonry(s, -3, 3, -2.4, 2.4, 0.42, SLATE)
        window(s)
    with s.at(-0.02, 0.02, -0.3):
        traveller.traveller(s, DIVE, traveller.BACKLIT)
    for turn in s.rng.uniform(-1.3, 1.4, 20):
        reach = s.rng.uniform(0.65, 1.05)
        with s.at(
            0.2 + reach * np.cos(turn),
            reach * np.sin(turn),
            -0.5,
            roll=np.degrees(turn),
            scale=s.rng.uniform(0.06, 0.22),
        ):
            s.flat(np.array([(-0.5, -0.3), (1, 0), (-0.3, 0.35)]) + s.rng.normal(0, 0.12, (3, 2)), GLASS)
    for turn, reach in s.rng.uniform((-2.0, 0.2), (-0.7, 0.75), (11, 2)):
        ray = np.array((np.cos(turn), np.sin(turn), 0))
        head = (0.42, -0.06, -0.6) + ray * reach
        s.tube([head - ray * 0.17, head], np.array([0.05, 0.3, 0.7, 1, 0.4]) * s.rng.uniform(0.015, 0.04), BLOOD)
    wayside.streak(s, [(0.28, -0.03, -0.58), (0.52, -0.04, -0.58)], 0.028, BLOOD)
    return s


def picture() -> Array:
    lamps = (Lamp((0, 0.3, 0), "#ffc870", 2, 1.1), Lamp((3, 3, -4), "#c0e4e4", 0.8, 20, (0, 0, 0), 70))
    return wayside.inset(build(), CAMERA, Lighting(lamps, "#38444c", occlusion=0.3, exposure=1.15), bloom=0.4)
