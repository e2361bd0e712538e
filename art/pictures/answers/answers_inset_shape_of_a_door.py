"""Inset: the shelves stop short of something the size and shape of a door."""

from dataclasses import replace

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props.answers_archive import LABEL, OAK
from art.props.answers_moods import SEED, VIOLET, key

CAMERA = Camera((-0.7, 1.2, -6.0), (0, 1.28, 0), 38, roll=4)
HALF, SPRING, SHELF = 0.62, 1.68, 0.42
SEAM = Paint("#a868ff", glow=1.6, ink=0)


def half_width(y: float) -> float:
    return float(np.sqrt(max((HALF + 0.1) ** 2 - max(y - SPRING, 0) ** 2, 0)))


def surround(s: Scene) -> None:
    """Ledgers piled into jambs and wedged into an arch, as though they had made room."""
    places = [(side * HALF, y, 90 - side * 90) for side in (-1, 1) for y in np.arange(0.05, SPRING, 0.105)]
    places += [(x, SPRING + y, np.degrees(np.arctan2(y, x))) for x, y in archive.circle(HALF, 21, 0, 180)]
    for x, y, roll in places:
        long = s.rng.uniform(0.26, 0.38)
        with s.at(x, y, 0, roll=roll + s.rng.normal(0, 3)):
            s.box((long / 2, 0, 0.05), (long, 0.098, s.rng.uniform(0.4, 0.5)), replace(archive.binding(s), ink=1))
            s.rect(long * 0.5, -0.03, 0.08, 0.06, LABEL, -0.205)
            s.box((-0.005, 0, 0), (s.rng.uniform(0.005, 0.04), 0.1, 0.02), SEAM)


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 4, -4, 0.4, 0.35, OAK)
    for y in np.arange(10) * SHELF:
        for side in (-1, 1):
            with s.at(y=y, scale=(side, 1, 1)):
                archive.bookcase(s, half_width(y), 3.2, 1, SHELF)
    s.rect(-1, 0, 2, 2.7, Paint("#0c0814", glow=1, ink=0), 0.36)
    surround(s)
    for x, y in s.rng.uniform((-0.5, 0.1), (0.5, 2), (22, 2)):
        s.ball((x, y, 0), s.rng.uniform(0.003, 0.009), SEAM, 4)
    archive.litter(s, 9, (-1.2, -2), (1, -0.2), 0.36)
    return VIOLET.paint(
        s, CAMERA, key((-2, 3, -3.2), (0, 1.3, 0), "#e8d8d8", 0.9),
        *(Lamp((0, y, -0.85), "#bca0ff", 4.5, 0.9) for y in (0.5, 1.9)),
    ).image  # fmt: skip
