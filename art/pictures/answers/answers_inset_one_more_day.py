"""Inset: an hourglass down to its last sand, among torn-off calendar leaves."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, spline
from art.props import answers_archive as archive
from art.props.answers_archive import AMBER, BRASS, LABEL, OAK, WALNUT
from art.props.answers_moods import DUST, SEED, key

CAMERA = Camera((0.2, 1.5, -4.3), (0, 0.88, 0), 35, roll=8)
SAND = Paint("#f09c30", glow=0.75, wear=2.2, core="#ffc860", ink=0.5)
BULB = [(0.035, 0), (0.1, 0.1), (0.3, 0.3), (0.39, 0.52), (0.33, 0.72)]


def hourglass(s: Scene) -> None:
    glint = Paint("#fff0d0", glow=0.9, ink=0)
    for way in (-1, 1):
        with s.at(scale=(1, way, 1)):
            archive.lathe(s, BULB, Paint("#b09c80", shine=0.5, wear=0.3, hatch=0.3, glow=0.25), (-8, 188))
            r, y = spline(BULB, 16).T
            for side in (-1, 1):
                s.tube(np.column_stack([r * side, y, -0.14 * r]), 0.009, glint, sides=4, rows=30)
            s.tube(np.column_stack([r * -0.66, y, -0.75 * r])[7:14], [0.004, 0.02, 0.004], glint, sides=4)
            s.tube([(0, 0.72, 0), (0, 0.78, 0)], 0.54, BRASS, sides=28)
            s.tube([(0, 0.78, 0), (0, 0.87, 0)], 0.62, OAK, sides=28)
            for x, z in ((-0.52, -0.12), (0.52, -0.12)):
                s.tube([(x, 0, z), (x, 0.74, z)], [0.055, 0.025, 0.035, 0.05, 0.025, 0.055], OAK)
    archive.lathe(s, [(0.33, -0.72), (0.36, -0.55), (0.24, -0.45), (0.1, -0.35), (0.005, -0.3)], SAND)
    archive.lathe(s, [(0.02, 0), (0.09, 0.1), (0.16, 0.18), (0.01, 0.17)], SAND)
    s.tube([(0, 0.02, 0), (0, -0.32, 0)], 0.011, AMBER)


def calendar_leaf(s: Scene) -> None:
    archive.page(s, 0.56, 0.62, 0.02, 0)
    s.rect(-0.28, 0.18, 0.56, 0.13, Paint("#b84428"), -0.016)
    for i in range(20):
        x, y = -0.24 + i % 5 * 0.096, 0.05 - i // 5 * 0.1
        s.rect(x, y, 0.096, 0.1, LABEL, -0.016)
        if i < 19:
            s.line([(x + 0.02, y + 0.02, -0.02), (x + 0.08, y + 0.08, -0.02)], 1.1)
            s.line([(x + 0.08, y + 0.02, -0.02), (x + 0.02, y + 0.08, -0.02)], 1.1)


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -1.6, 1.4, 0.5, OAK)
    archive.wall(s, 1.3, WALNUT, 0.5)
    with s.at(y=0.87):
        hourglass(s)
    for x, y, z, pitch, roll in (
        (-1.0, 1.3, 0.5, 8, 20), (1.05, 0.8, 0.3, 20, -24), (-0.95, 0.05, -0.3, 86, 30), (0.8, 0.04, -0.7, 88, -20),
    ):  # fmt: skip
        with s.at(x, y, z, pitch=pitch, roll=roll):
            calendar_leaf(s)
    return DUST.paint(
        s, CAMERA, key((-1.8, 2.4, -2.2), (0, 0.8, 0), "#ffe0b8", 1.8), Lamp((0, 0.6, -0.45), "#ffa030", 2, 0.6),
        Lamp((0, 1.2, 0.8), "#ff9838", 2, 0.8),
    ).image  # fmt: skip
