"""Inset: a nodding trumpet flower pours gold dust on the wind."""

import numpy as np

from art.paintkit import flora
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, spline
from art.paintkit.shapes import circle
from art.props import eden_plants as plants
from art.props import eden_wings as wings
from art.props.eden_air import TILTED, motes, omen
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(66)
    s.tube([(-1.1, -1.7, 0), (-1.25, -0.2, 0), (-1.05, 0.7, 0), (-0.8, 0.7, 0)], 0.05, plants.LEAVES[1])
    for y, roll in ((-1.3, -50), (-0.8, 30)):
        with s.at(-1.17, y, 0, roll=roll):
            flora.leaf(s, 0.95, plants.LEAVES[1])
    with s.at(-0.85, 0.72, 0, roll=-125), s.at(pitch=-8):
        t, a = np.meshgrid(np.linspace(0, 1, 20), np.linspace(0, 2 * np.pi, 73), indexing="ij")
        r = 0.07 + 0.2 * t + t**5 * (0.3 + 0.14 * abs(np.sin(3 * a)))
        bell = np.stack([r * np.cos(a), t - 0.12 * t**8, r * np.sin(a)], -1)
        s.surface(bell, Paint("#f0c0d0", wear=0.8, glow=0.5))
        for column in range(0, 72, 12):
            s.line(bell[:, column] * (1.02, 1, 1.02), 0.9)
        for x, z in circle(0.2, 5):
            s.tube([(0, 0.4, 0), (x, 1.2, z)], 0.014, wings.BEAK)
            s.ball((x, 1.2, z), 0.055, wings.BEAK)
    drift = [(0.1, 0, 0), (0.4, -0.5, 0), (0.85, -0.55, 0), (1.05, 0, 0), (1.05, 0.5, 0), (1.5, 0.9, 0)]
    for i, (x, y, z) in enumerate(spline(drift, 36)):
        motes(s, (x, y, z), (0.06 + i * 0.003, 0.06 + i * 0.002, 0.1), 22, "#e8a428", 0.022)
    return omen(s, TILTED, low="#402848")
