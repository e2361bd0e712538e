"""Inset: a clipboard with three boxes ticked and a pencil at the fourth."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring, rounded, slab, stroke
from art.props import ship, ship_gear
from art.props.ship import BLACK, CYAN, PAPER, RUST, STEEL, TEAL
from art.props.ship_gear import CHROME, PRINT, REWARD

SEED = 20
CAMERA = Camera((0.3, -0.7, -5), (0, 0.03, 0), 40)
LIGHT = Lighting(
    (
        Lamp((-1.8, 2.4, -3.4), "#fff0d0", 2.6, 4.4, (0, 0, 0), 100),
        Lamp((2, 0.4, -0.8), "#70e8f0", 1.2, 1.3),
    ),
    ambient="#48565a", occlusion=0.3, exposure=1.08,
)  # fmt: skip
TICK = Paint("#10a8a0", glow=0.7, ink=0)


def clipboard(s: Scene) -> None:
    slab(s, rounded(2.2, 2.85, 0.14), 0, 0.08, Paint("#b88448", wear=1.6))
    for roll, z in ((-2.5, -0.01), (0, -0.03)):
        with s.at(roll=roll):
            s.rect(-0.95, -1.28, 1.9, 2.45, PAPER, z)
    for i, y in enumerate((0.6, 0.1, -0.4, -0.9)):
        stroke(s, np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) * 0.16 + (-0.58, y), 0.035, PRINT, -0.035)
        ship.script(s, -0.12, y + 0.02, 0.9, 0.065, PRINT, -0.035)
        ship.script(s, -0.12, y - 0.12, 0.65, 0.035, PRINT, -0.035)
        if i < 3:
            stroke(s, [(-0.73, y + 0.07), (-0.59, y - 0.08), (-0.3, y + 0.26)], 0.1, TICK, -0.045)
    s.prism([(-0.55, 1.0), (0.55, 1.0), (0.48, 1.25), (0.2, 1.38), (-0.2, 1.38), (-0.48, 1.25)], -0.16, 0, CHROME)
    s.tube([(-0.58, 1.03, -0.14), (0.58, 1.03, -0.14)], 0.05, STEEL)
    with s.at(0, 1.46, -0.08):
        ring(s, 0.13, 0.05, CHROME)


def build() -> Scene:
    s = Scene(SEED)
    ship_gear.wall(s, 0.45, TEAL)
    for x in (-1.6, 1.6):
        s.box((x, 0.2, 0.3), (0.26, 2.2, 0.15), STEEL, 0.06)
        s.box((x, 0.2, 0.2), (0.11, 1.95, 0.06), CYAN)
    with s.at(-0.05, -0.05, roll=3):
        clipboard(s)
        with s.at(-0.55, -0.9, -0.08, roll=-66, pitch=-18):
            lathe(s, [(0, 0), (0.035, 0.12)], BLACK)
            lathe(s, [(0.035, 0.12), (0.1, 0.36)], Paint("#e8c898"))
            lathe(s, [(0.105, 0.36), (0.105, 1.8)], Paint("#f8b028"), sides=6)
            lathe(s, [(0.11, 1.8), (0.11, 1.95)], CHROME)
            lathe(s, [(0.1, 1.95), (0.1, 2.08), (0, 2.12)], RUST)
    return s


def picture() -> Array:
    return paint(build(), CAMERA, LIGHT, REWARD, SEED).image
