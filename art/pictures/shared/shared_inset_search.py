"""Inset: a lantern held up to a wall, and the gap that its beam finds."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, grid, mix, noise, rgb, step
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import traveller, wayside
from art.props.traveller import SHADOW
from art.props.wayside import GOLD_LIGHT, STONE

CAMERA = Camera((0, 0, -4.2), (0, 0, 0), 40)
FLAME = (-0.58, -0.12, -0.5)


def build() -> Scene:
    s = Scene(21)
    with s.at(0.95, 0, 0.9, yaw=20):
        openings = {2: (0.2, 0.3), 3: (0.42, 0.36), 4: (0.34, 0.46), 5: (0.4, 0.25), 6: (0.08, 0.2)}
        for row in range(-2, 12):
            left, right = openings.get(row, (0.3 * (-1) ** row, -0.3 * (-1) ** row))
            y = -1.55 + row * 0.34
            wayside.masonry(s, -4, -left, y, y + 0.34, 0.34, STONE)
            wayside.masonry(s, right, 2.5, y, y + 0.34, 0.34, STONE)
        s.rect(-5, -3, 9, 6, SHADOW, 0.42)
        for i, tint in enumerate(("#1c8c90", "#48c4bc", "#98ecd8")):
            s.flat(
                chamfer(1.3 - 0.42 * i, 1.9 - 0.4 * i, 0.3 - 0.07 * i),
                Paint(tint, glow=1.05, ink=0, wear=2.5),
                0.25 - 0.01 * i,
            )
    with s.at(1.05, -0.62, 1.0, yaw=20):
        for i in range(6):  # a stair leads on, beyond the gap
            s.rect(-0.5 + 0.1 * i, -0.3, 1.2, 0.3 + 0.13 * i, Paint("#14484c", glow=0.85), 0.002 * i)
    with s.at(*FLAME, roll=4, scale=1.32):
        traveller.lantern(s)
        with s.at(0, 0.7, 0, roll=-125, scale=3):
            traveller.fist(s, 0.008)
    wayside.motes(s, (0.3, 0, 0), (0.35, 0.3, 0.2), 30, GOLD_LIGHT)
    return s


def beam(image: Array) -> Array:
    """The lit air between the lantern and the gap."""
    x, y = grid(image.shape)
    slope = (y - 325 + 0.08 * (x - 170)) / (x - 110).clip(1)
    bristles = noise(np.random.default_rng(2), (2, 400), 16, 3)[0][(slope * 200 + 200).clip(0, 399).astype(int)]
    cone = step(0.52, 0.44, abs(slope)) * step(205, 250, x) * step(560, 260, x) * (0.62 + 0.11 * bristles)
    return mix(image, 1 - (1 - image) * (1 - rgb("#ffc450")), cone)


def picture() -> Array:
    lamps = (
        Lamp((0.3, 0, -0.3), "#ffd488", 3.4, 1.2),
        Lamp((-0.4, 0.1, -1.4), "#ffd498", 2, 1),
        Lamp((-3, 3, -4), "#88c0c8", 0.4, 20, (0, 0, 0), 70),
    )
    return beam(
        wayside.inset(build(), CAMERA, Lighting(lamps, "#34464c", occlusion=0.3, exposure=1.15), (0.28, 0.54, 0.4), 0.8)
    )
