"""Inset: the last drawer of the card catalogue, drawn right out, with one card standing lit."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props.answers_archive import BRASS, LABEL, PAPER, SOOT, WALNUT
from art.props.answers_moods import SEED, VIOLET, key

CAMERA = Camera((2.5, 1.75, -4.3), (0.05, 0.16, -1.15), 34, roll=5)
WIDE, HIGH, PULLED = 0.86, 0.6, 1.9
PINE = Paint("#c0a484")


def drawer_front(s: Scene, wood: Paint) -> None:
    s.box((0, 0, 0), (WIDE - 0.07, HIGH - 0.07, 0.08), wood)
    s.box((0, 0.1, -0.045), (0.42, 0.2, 0.02), BRASS)
    s.rect(-0.17, 0.035, 0.34, 0.13, PAPER, -0.06)
    s.line([(-0.12, 0.1, -0.065), (0.1, 0.1, -0.065)], 0.9)
    s.tube([(-0.12, -0.09, -0.04), (-0.09, -0.16, -0.12), (0.09, -0.16, -0.12), (0.12, -0.09, -0.04)], 0.025, BRASS)


def open_drawer(s: Scene) -> None:
    s.rect(-0.4, -0.27, 0.8, 0.54, SOOT, -0.01)
    for x in (-0.36, 0.36):
        s.box((x, -0.07, -PULLED / 2), (0.04, 0.38, PULLED), PINE)
    with s.at(z=-PULLED):
        drawer_front(s, PINE)
    for i, z in enumerate(np.arange(0.12, PULLED, 0.06)):
        if abs(z - 1.2) > 0.12:
            with s.at(0, -0.22, -z, pitch=(14 if z < 1.2 else -10) + s.rng.normal(0, 2)):
                s.box((0, 0.21, 0), (0.64, 0.44, 0.008), PAPER)
                if i % 4 == 0:
                    s.box((s.rng.uniform(-0.22, 0.22), 0.46, 0), (0.17, 0.08, 0.008), LABEL, 0.02)
    with s.at(0, 0.56, -1.2, roll=7, yaw=-16):
        archive.page(s, 0.72, 0.52, 0.02, 0, Paint("#b888ff", glow=1.1))
        s.rect(-0.32, -0.22, 0.64, 0.44, Paint("#e0ccff", glow=1.05, ink=0), -0.012)
        archive.writing(
            s, lambda u, v: np.stack([u * 0.66 - 0.33, 0.2 - v * 0.4, u * 0 - 0.02], -1), 2, 1.8, (0.2, 0.5)
        )


def picture() -> Array:
    s = Scene(SEED)
    s.rect(-6, -4, 12, 8, WALNUT)
    for column in range(-5, 3):
        for row in range(-4, 4):
            with s.at(column * WIDE, row * HIGH):
                if column or row:
                    drawer_front(s, Paint("#645058"))
                else:
                    open_drawer(s)
    return VIOLET.paint(
        s, CAMERA, key((1.2, 2.2, -3.4), (0, 0, -1.5), "#e4dcf0", 2.8), Lamp((0, 0.7, -0.9), "#9070ff", 4, 0.8),
        Lamp((0.3, 0.6, -1.6), "#a068ff", 1.5, 0.5),
    ).image  # fmt: skip
