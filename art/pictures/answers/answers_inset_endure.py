"""Inset: a candle bent by the draught from an open window, still alight."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import BRASS, SOOT
from art.props.answers_moods import RELIEF, SEED, sky

CAMERA = Camera((0.1, 1.3, -4.3), (0, 0.98, 0), 34)
TALLOW = Paint("#fcecc8", glow=0.35, wear=0.4, hatch=0.3)


def candle(s: Scene) -> None:
    archive.lathe(s, [(0.01, 0.03), (0.35, 0.03), (0.52, 0.07), (0.6, 0.15)], BRASS)
    archive.lathe(s, [(0.2, 0.03), (0.12, 0.12), (0.2, 0.22), (0.21, 0.32), (0.28, 0.36)], BRASS)
    with s.at(-0.68, 0.25):
        archive.hoop(s, 0.15, 0.03, BRASS)
    s.tube([(0, 0.3, 0), (0, 1.0, 0)], 0.17, TALLOW, sides=20)
    for x, z in archive.circle(0.165, 8, 200, 370):
        run = s.rng.uniform(0.08, 0.25) + max(x, 0) * 2.2
        s.tube([(x, 1.02, z), (x, 1 - run, z)], [0.035, 0.02, 0.022, 0.032], TALLOW)
        s.ball((x, 1 - run, z), 0.032, TALLOW, 6)
    s.tube([(0, 1, -0.12), (0.01, 1.08, -0.12), (0.04, 1.14, -0.12)], 0.012, SOOT)
    flame = np.array([(0, 0, 0), (0.05, 0.14, 0), (0.2, 0.32, 0), (0.42, 0.44, 0), (0.62, 0.6, 0)])
    for k, z, tint in ((1, 0, "#ff7818"), (0.8, -0.03, "#ffb038"), (0.52, -0.06, "#ffe8a0")):
        radii = np.array([0.03, 0.135, 0.125, 0.06, 0.003]) * k
        with s.at(0, 1.06, z, scale=(1, 1, 0.25)):
            s.tube(flame * k, radii, Paint(tint, glow=1.3, ink=0, wear=0), sides=16)


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -1.7, 1.2, 0.5, Paint("#b08c5c"))
    with s.at(-0.75, 1.45, 1.3):
        things.window(s, 1.7, 1.9, Paint("#88a49c"), Paint("#406c80", ink=0))
    with s.at(-1.9, 2.7, 0.9):
        things.curtain(s, 0.6, 2.1, Paint("#d8e8dc", wear=0.4, hatch=0.5), 0.85)
    candle(s)
    return RELIEF.paint(
        s, CAMERA, Lamp((0.15, 1.45, -0.3), "#ffc468", 4, 1.2, (0, 0, 0), 150),
        Lamp((-0.6, 0.8, -1.6), "#ffdca8", 1.5, 2),
        sky=sky("#143c50", "#2c7480", "#58a0a0", (0.3, 0.45)),
    ).image  # fmt: skip
