"""Inset: a spade stands in fresh earth before a row of sharpened stakes."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array, noise
from art.paintkit.scene import Paint, Scene
from art.props import traveller, wayside
from art.props.traveller import SCARF
from art.props.wayside import IRON, WOOD, Dusk

CAMERA = Camera((0, 0.7, -4.4), (0, 0.98, 0), 37)
SOIL = Paint("#6c5238", wear=1.8)


def spade(s: Scene) -> None:
    t, v = np.meshgrid(np.linspace(0, 1, 16), np.linspace(-1, 1, 15), indexing="ij")
    blade = np.stack([0.33 * v * (1 - t**4) ** 0.6, 0.72 - 0.8 * t, 0.08 * (1 - abs(v))], -1)
    s.surface(blade, Paint("#c4d0d0", shine=0.8, wear=2, ink=1.5, glow=0.15))
    s.box((0, 0.72, 0.02), (0.68, 0.045, 0.1), IRON)
    s.tube([(0, 0.3, 0.03), (0, 0.98, 0)], [0.01, 0.06, 0.07, 0.062], Paint("#7c8888", shine=0.8))
    s.tube([(0, 0.95, 0), (0, 1.45, 0)], 0.052, Paint("#7c5430", wear=1.5))
    for side in (-1, 1):
        s.tube([(0, 1.38, 0), (side * 0.14, 1.54, 0), (side * 0.17, 1.76, 0)], [0.05, 0.032, 0.03], IRON)
    s.tube([(-0.18, 1.73, 0), (0.18, 1.73, 0)], 0.045, WOOD)
    s.ball((0, 1.28, 0), (0.085, 0.06, 0.085), SCARF)
    traveller.scarf(s, np.array((0, 1.28, 0)), (0.85, 0.1), 0.14)


def stake(s: Scene, length: float) -> None:
    s.tube([(0, 0, 0), (0, length, 0)], [0.1, 0.09, 0.085], Paint("#5c4630", wear=1.6), ridges=0.2, sides=16)
    s.tube([(0, length, 0), (0, length + 0.32, 0)], [0.085, 0.004], Paint("#e0c088"), sides=6)
    for y in length * 0.62 + 0.045 * np.arange(3):
        s.ball((0, y, 0), (0.115, 0.026, 0.115), traveller.CANVAS, 8)


def build() -> Scene:
    s = Scene(31)
    wayside.ground(s)
    for x in np.linspace(-1.25, 1.25, 6):
        with s.at(x * 0.85, 0, 0.8, roll=-x * 24):
            stake(s, s.rng.uniform(1.0, 1.2))
    s.tube([(-1.6, 0.6, 0.95), (0, 0.72, 0.95), (1.6, 0.6, 0.95)], 0.06, WOOD, ridges=0.2)
    x, z = np.meshgrid(np.linspace(-2, 2, 120), np.linspace(-1.2, 1, 60))
    height = 0.4 * np.exp(-((x / 1.3) ** 2) - (z / 0.6) ** 2) + 0.018 * noise(s.rng, x.shape, 7, 3) - 0.02
    s.surface(np.stack([x, height, z], -1), SOIL)
    for row, column in s.rng.integers((5, 20), (35, 100), (70, 2)):
        wayside.rock(s, x[row, column], height[row, column], z[row, column], 0.03 + s.rng.exponential(0.03), SOIL)
    with s.at(0.05, 0.2, -0.35, roll=7):
        spade(s)
    return s


def picture() -> Array:
    sky = Dusk("#6c5c48", "#ffb858", (0.48, 0.45, 0), "#ffe090", 0.3)
    return wayside.inset(build(), CAMERA, wayside.outdoors(CAMERA, sky, wayside.sunlight((-4, 4, -3), 1.7)))
