"""Inset: a quill has just put a plain tally on a price tag, and the coins are counted out."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import BRASS, LABEL, OAK, SOOT
from art.props.answers_moods import RELIEF, SEED, key

CAMERA = Camera((0, 2.0, -4.2), (-0.05, 0.6, 0), 36)


def tag(s: Scene) -> None:
    outline = [(-0.75, -0.17), (-0.48, -0.4), (0.7, -0.4), (0.7, 0.4), (-0.48, 0.4), (-0.75, 0.17)]
    s.prism(outline, 0, 0.02, Paint("#ecd8a8", glow=0.15, wear=1.4, hatch=0.7, ink=1.3))
    with s.at(-0.54, 0, -0.01):
        archive.disc(s, 0.055, 0, 0.01, SOOT)
        archive.hoop(s, 0.075, 0.022, BRASS)
    ink = Paint("#184850", ink=0, wear=0)
    for x in (-0.2, -0.04, 0.12, 0.28):
        s.tube([(x + 0.03, 0.24, -0.01), (x, -0.22, -0.01)], [0.014, 0.024, 0.014], ink, squash=0.2)
    s.tube([(-0.32, -0.14, -0.02), (0.08, 0.03, -0.02), (0.44, 0.15, -0.02)], [0.01, 0.024, 0.01], ink)
    cord = [(-0.54, 0, -0.03), (-0.8, 0.08, -0.05), (-0.98, -0.15, 0), (-0.9, -0.42, -0.15), (-0.55, -0.6, -0.35)]
    things.rope(s, cord, 0.022, Paint("#c88c48"))


def quill(s: Scene) -> None:
    s.tube([(0, 0, 0), (0, 0.7, 0), (0.12, 1.5, 0)], [0.018, 0.018, 0.004], LABEL)
    t = np.linspace(0, 1, 26)
    shaft = np.column_stack([0.12 * t**2.2, 0.35 + 1.15 * t, 0 * t])
    for side, width in ((-1, 0.2), (1, 0.13)):
        barbs = np.sin(np.pi * t**0.7).clip(0.001) ** 0.6 * width * s.rng.uniform(0.88, 1, 26)
        tips = shaft + barbs[:, None] * (side, 0.9, 0.2)
        s.surface(np.stack([shaft, tips]), Paint("#fffaf0", glow=0.3, wear=0.2, hatch=0.3))
        for a, b in zip(shaft[::2], tips[::2], strict=True):
            s.line([a - (0, 0, 0.01), b - (0, 0, 0.01)], 0.45)


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -1.8, 1.4, 0.8, Paint("#a88858"))
    archive.wall(s, 1.3, Paint("#407888"), 0.45)
    with s.at(-0.4, 0, 0.35, yaw=8):
        archive.book(s, 1.3, 0.8, 0.4, OAK)
    with s.at(-0.15, 0.5, -0.4, pitch=32, roll=-9, scale=1.1):
        tag(s)
    with s.at(0.92, 0, 0.15):
        archive.lathe(s, [(0.25, 0), (0.27, 0.2), (0.12, 0.34), (0.13, 0.44)], Paint("#1c3c44", shine=1.5))
        with s.at(y=0.3, roll=32, scale=0.92):
            quill(s)
    for x, z, count in ((0.9, -0.6, 7), (0.58, -0.88, 3), (0.2, -0.98, 1)):
        things.coins(s, x, z, count, 0.16)
    return RELIEF.paint(
        s, CAMERA, key((-1.5, 3, -2), (0, 0.4, 0), "#ffe8b8", 2.3), Lamp((0, 0.9, 0.8), "#ffd890", 1.5, 0.9)
    ).image
