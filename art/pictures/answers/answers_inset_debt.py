"""Inset: a spike crowded with bills, the last one totalled in red, and two coins left."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import BRASS, FACE_UP, IRON, LABEL, OAK, PAPER, WALNUT
from art.props.answers_moods import DUST, SEED, key

CAMERA = Camera((0.3, 1.75, -4.2), (0, 0.88, 0), 35, roll=-8)
STAMP = Paint("#c82010", glow=0.7, ink=0)


def spike(s: Scene) -> None:
    archive.lathe(s, [(0.45, 0), (0.42, 0.07), (0.18, 0.14), (0.04, 0.26)], IRON)
    s.tube([(0, 0.1, -0.02), (0, 1.9, -0.3)], [0.035, 0.035, 0.03, 0.003], Paint("#d8d0c4", shine=1))
    for y in np.linspace(0.24, 0.66, 13):
        with s.at(0, y, 0, yaw=s.rng.uniform(0, 180), pitch=FACE_UP + s.rng.normal(0, 6)):
            archive.page(s, 0.8, 1.15, -0.16, 6, PAPER if s.rng.random() < 0.6 else LABEL)
    with s.at(0.02, 1.08, -0.42, pitch=36, roll=9):
        archive.page(s, 0.98, 1.2, 0.02, 0)
        for y in np.linspace(0.36, -0.4, 8):
            s.line([(-0.4, y, -0.025), (s.rng.uniform(-0.15, 0.1), y, -0.025)], 0.8)
            s.line([(0.26, y, -0.025), (0.4, y, -0.025)], 1.2)
        s.line([(0.2, 0.45, -0.025), (0.2, -0.52, -0.025)], 0.6)
        with s.at(0, -0.08, -0.035, roll=16):
            archive.scrawl(s, 0.36, 0, 0.12, STAMP)
            for y in (-0.08, -0.16):
                s.tube([(-0.42, y, 0), (0.42, y + 0.02, 0)], [0.008, 0.024, 0.01], STAMP)


def rubber_stamp(s: Scene) -> None:
    s.tube([(0, 0, 0), (0, 0.05, 0)], 0.25, STAMP, sides=20)
    s.tube([(0, 0.05, 0), (0, 0.15, 0)], 0.26, BRASS, sides=20)
    archive.lathe(s, [(0.16, 0.15), (0.06, 0.26), (0.07, 0.42), (0.16, 0.56), (0.12, 0.69), (0.01, 0.72)], OAK)


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -1.8, 1.8, 0.5, WALNUT)
    archive.wall(s, 1.5, Paint("#8c6c50"))
    with s.at(-0.15):
        spike(s)
    with s.at(0.85, 0, -0.1):
        rubber_stamp(s)
    for x, z in ((-0.95, -0.3), (-0.75, -0.6)):
        things.coins(s, x, z, 1, 0.15)
    for x, count in ((-1.5, 6), (1.45, 8)):
        with s.at(x, 0, 1):
            archive.stack(s, count, 0.9)
    return DUST.paint(
        s, CAMERA, key((-1.2, 2.6, -1.7), (0, 0.8, 0), "#ffe0b8", 2.2), Lamp((-0.1, 1.0, 1.0), "#ff6820", 5, 0.7),
        Lamp((0.9, 0.8, -1.2), "#ffd098", 1.5, 0.8),
    ).image  # fmt: skip
