"""Inset: one eye, wide with fright, in a red light."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import wayside
from art.props.traveller import SHADOW

CAMERA = Camera((0, 0, -4.6), (0, 0.08, 0), 37, roll=-11)
HALF = 1.05  # of the eye's width


def lid(x: Array, lift: float) -> Array:
    """A lid's edge, or a crease beside it, on the face."""
    y = lift * (1 - (x / HALF) ** 2).clip(0) ** 0.85 + 0.06 * x
    return np.stack([x, y, relief(x, y) - 0.012], -1)


def relief(x: Array, y: Array) -> Array:
    """Depth of the face: the eyeball's swell in its socket, the brow, the cheek and the nose."""
    swell = 0.42 * np.exp(-((x / 0.95) ** 2) - (y / 0.8) ** 2)
    brow = 0.42 * np.exp(-(((y - 1.15 + 0.14 * x * x + 0.12 * x) / 0.28) ** 2))
    cheek = 0.3 * np.exp(-(((y + 1.4) / 0.4) ** 2))
    nose = 0.8 * np.exp(-(((x + 1.9) / 0.45) ** 2))
    depth: Array = 0.3 + 0.06 * x * x - swell - brow - cheek - nose
    return depth


def on_face(x: Array, y: Array, proud: float) -> Array:
    return np.stack([x, y, relief(x, y) - proud], -1)


def eye(s: Scene) -> None:
    x = np.linspace(-HALF, HALF, 41)
    upper, lower = lid(x, 0.6), lid(x, -0.5)
    white = np.linspace(lower, upper, 21)
    s.surface(on_face(white[..., 0], white[..., 1], 0.015), Paint("#f4e4cc", glow=0.45, wear=0.6, hatch=0.3))
    for edge, radius in ((upper, 0.06), (lower, 0.032)):
        s.tube(edge[::4] - (0, 0, 0.03), [0.02, radius, radius, 0.02], Paint("#401410"))
    r, a = np.meshgrid(np.linspace(0.001, 1, 6), np.linspace(0, 2 * np.pi, 41), indexing="ij")
    for i, (radius, tint) in enumerate(((0.37, "#28100c"), (0.33, "#d86018"), (0.22, "#f8b038"), (0.1, "#080404"))):
        s.surface(
            on_face(radius * r * np.cos(a), 0.04 + radius * r * np.sin(a), 0.025 + 0.004 * i),
            Paint(tint, glow=0.8, ink=0),
        )
    for turn in s.rng.uniform(0, 2 * np.pi, 70):
        reach = np.array([s.rng.uniform(0.1, 0.24), s.rng.uniform(0.26, 0.36)])
        s.line(on_face(reach * np.cos(turn), 0.04 + reach * np.sin(turn), 0.045), 0.7)
    s.ball((0.13, 0.17, -0.18), (0.06, 0.045, 0.01), Paint("#ffffff", glow=1.5, ink=0))
    for side in np.resize((-1, 1), 16):  # veins
        run = np.linspace(1, s.rng.uniform(0.42, 0.7), 6)
        y = 0.06 * side * run + (1 - run) * s.rng.uniform(-0.7, 0.8) + s.rng.normal(0, 0.02, 6)
        s.tube(on_face(side * run, y, 0.022), [0.014, 0.003], Paint("#d02010", glow=0.7, ink=0), sides=4)
    for edge, length in ((upper, 0.24), (lower, -0.12)):
        for root in edge[8:-1]:
            tip = np.array((root[0] * 0.17 + s.rng.normal(0, 0.02), length * s.rng.uniform(0.5, 1), -0.1))
            s.tube([root, root + tip * (0.3, 0.5, 1), root + tip], [0.014, 0.002], SHADOW, sides=4)


def build() -> Scene:
    s = Scene(27)
    y, x = np.meshgrid(np.linspace(-2.4, 2.4, 90), np.linspace(-2.4, 2.4, 90))
    s.surface(on_face(x, y, 0), Paint("#a87858", wear=0.9, shine=0.2))
    eye(s)
    for lift in (0.76, 0.82, 0.9, -0.64, -0.78, -0.84, -0.98):
        left, right = s.rng.uniform((-1, 0.5), (-0.6, 1))
        s.line(lid(np.linspace(left, right, 12), lift), 1.3)
    for u in s.rng.uniform(-1.2, 1.4, 190):  # the brow's hairs
        v = 1.13 - 0.14 * u * u - 0.12 * u + s.rng.normal(0, 0.055)
        s.tube(
            on_face(np.array([u, u + 0.25]), np.array([v, v + 0.06 - 0.12 * u]), 0.02), [0.016, 0.003], SHADOW, sides=3
        )
    for u, v in ((1.2, -0.55), (0.75, -0.95), (-1.05, -0.7)):
        drop = on_face(np.full(2, u), np.array([v + 0.3, v]), 0.02)
        s.tube(drop, [0.004, 0.015, 0.04, 0.06, 0.02], Paint("#e8d0b8", shine=1, glow=0.25))
    return s


def picture() -> Array:
    lamps = (Lamp((0.9, -1.1, -1.2), "#ff3818", 5, 1.1, (0, 0, 0), 150), Lamp((-0.5, 0.2, -1.4), "#ffb878", 1.2, 1.1))
    return wayside.inset(build(), CAMERA, Lighting(lamps, "#281c1c", occlusion=0.3), bloom=0.3)
