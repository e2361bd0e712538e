"""Inset: the telephone in the hall, its receiver never lifted, beside a photograph."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, spline
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import BRASS, LABEL, OAK, PAPER, SOOT, WALNUT
from art.props.answers_moods import DUST, SEED, key

CAMERA = Camera((0.6, 1.55, -3.9), (-0.02, 0.6, 0), 37, roll=-6)
BAKELITE = Paint("#3a2c2a", shine=1.6, wear=0.4, hatch=0.6)


def telephone(s: Scene) -> None:
    y, half = spline([(0.03, 0.66), (0.14, 0.65), (0.3, 0.56), (0.62, 0.4), (0.7, 0.3), (0.71, 0.01)], 26).T[..., None]
    a = np.linspace(0, 2 * np.pi, 60)
    square = (abs(np.cos(a)) ** 6 + abs(np.sin(a)) ** 6) ** (-1 / 6) * half
    s.surface(np.stack([square * np.cos(a), y + 0 * a, square * np.sin(a) * 0.85], -1), BAKELITE)
    with s.at(0, 0.41, -0.49, pitch=25):
        archive.disc(s, 0.32, -0.02, 0.1, PAPER)
        archive.hoop(s, 0.33, 0.02, BRASS, -0.02)
        archive.hoop(s, 0.11, 0.016, BRASS, -0.03)
        for x, v in archive.circle(0.225, 10, 20, 290):
            with s.at(x, v):
                archive.disc(s, 0.046, -0.03, 0, SOOT)
        s.tube([(0.17, -0.13, -0.05), (0.3, -0.2, -0.03)], 0.014, BRASS)
    grip = [(-0.66, 0.88, 0), (-0.42, 1.0, 0), (0, 1.04, 0), (0.42, 1.0, 0), (0.66, 0.88, 0)]
    s.tube(grip, [0.11, 0.085, 0.08, 0.085, 0.11], BAKELITE, sides=16)
    for side in (-1, 1):
        s.tube([(side * 0.22, 0.68, 0), (side * 0.27, 0.95, 0)], 0.04, BRASS)
        with s.at(side * 0.71, 0.65, 0, roll=side * 14):
            archive.lathe(s, [(0.01, 0), (0.2, 0.01), (0.235, 0.08), (0.2, 0.18), (0.11, 0.29), (0.01, 0.33)], BAKELITE)
    cord = [(-0.88, 0.72, 0), (-1.02, 0.4, -0.1), (-0.98, 0.08, -0.4), (-0.6, 0.06, -0.85), (-0.1, 0.06, -0.95)]
    things.coil(s, [*cord, (0.5, 0.06, -0.8), (0.8, 0.06, -0.3)], 0.045, 42, 0.016, BAKELITE)


def photograph(s: Scene) -> None:
    s.box((0, 0, 0), (0.62, 0.8, 0.05), WALNUT)
    s.rect(-0.24, -0.33, 0.48, 0.66, LABEL, -0.03)
    sepia = Paint("#7c5c40", ink=0.3, hatch=0.3)
    for x, y, k in ((-0.07, 0.05, 1), (0.11, -0.12, 0.7)):
        s.ball((x, y + 0.06 * k, -0.035), (0.065 * k, 0.08 * k, 0.005), sepia)
        s.flat(archive.circle(1, 10, 0, 180) * (0.13 * k, 0.31 + y) + (x, -0.32), sepia, -0.036 - 0.002 / k)


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -1.8, 1.2, 0.6, OAK)
    archive.wall(s, 1.1, Paint("#d0a880"), 0.32)
    with s.at(-0.05, yaw=-4):
        telephone(s)
    with s.at(0.78, 1.2, 1.03, roll=-4, scale=0.85):
        photograph(s)
    return DUST.paint(
        s, CAMERA, key((-1.3, 2.4, -2), (0, 0.5, 0), "#ffe0b8", 1.9), Lamp((-0.4, 0.9, 0.45), "#ff9848", 2.8, 0.8),
    ).image  # fmt: skip
