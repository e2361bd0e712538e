"""Inset: a great lever thrown over, and the door behind it parting on a lit corridor."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.paintkit.shapes import circle, lathe, slab
from art.props import ship
from art.props.ship import BLACK, CYAN, DARK, STEEL, TEAL
from art.props.ship_gear import GOLD, REWARD

SEED = 19
CAMERA = Camera((0, 0.9, -5.2), (0, 0, 0), 41)
LIGHT = Lighting(
    (
        Lamp((-1.6, 3, -3.4), "#fff4dc", 2.8, 4.6, (0, 0, 0), 100),
        Lamp((1, 0.8, 1.2), "#90f0f4", 3, 1.6),
    ),
    ambient="#48565a", occlusion=0.35, exposure=1.08,
)  # fmt: skip


def lever(s: Scene) -> None:
    """A floor lever in a toothed quadrant, pivoting at the origin."""
    s.box((0, -0.2, 0), (2.4, 0.24, 1.1), STEEL, 0.06)
    s.box((0, -1.1, 0), (2.1, 1.6, 0.9), TEAL)
    ship.stripes(s, -1.12, -0.29, 2.3, 0.18, -0.555, Paint("#f0c050"))
    with s.at(0, 0, -0.46):
        ship.greeble(s, -1.05, -1.9, 2.1, 1.55, TEAL, 2)
    slab(s, circle(0.85, 24, -6, 186), -0.1, 0.35, TEAL)
    for a in range(-72, 73, 24):
        with s.at(roll=a):
            s.box((0, 0.88, 0), (0.2, 0.18, 0.18), GOLD)
            tint = CYAN if a < 0 else DARK
            s.rect(-0.09, 0.55, 0.18, 0.2, tint, -0.105)
    with s.at(0, 0.1, -0.25, roll=-36):
        s.prism([(-0.15, 0), (0.15, 0), (0.09, 1.4), (-0.09, 1.4)], -0.07, 0.07, Paint("#90a0a4", shine=0.3))
        grip = [(0.17, 1.25), (0.14, 1.35), (0.18, 1.7), (0.16, 1.95), (0.2, 2.05), (0.14, 2.16), (0, 2.18)]
        lathe(s, grip, Paint("#e88420", shine=0.5), smooth=True)
        s.tube([(-0.1, 1.25, 0), (-0.3, 1.4, 0), (-0.4, 1.95, 0)], 0.04, DARK)
        s.tube([(-0.22, 1.33, 0), (-0.22, 0.75, 0)], 0.025, DARK)
        slab(s, circle(0.27), -0.12, 0.1, GOLD)
        s.prism(circle(0.12, 6), -0.2, 0, STEEL)


def build() -> Scene:
    s = Scene(SEED)
    s.rect(-4, -5, 8, 9, TEAL, 2.7)
    for i, tint in enumerate(("#48b0bc", "#84dcdc", "#c4f4e8", "#fcfcdc")):
        s.flat(chamfer(3.4 - i * 0.7, 6.4 - i * 1.2, 0.5) + (0.55, 0), Paint(tint, glow=0.95, wear=2), 2.6 - i * 0.01)
    for side in (-1, 1):
        with s.at(0.5, 0, 2, scale=(side, 1, 1)):
            s.rect(1.4, -4, 3, 7, BLACK, 0.02)
            ship.greeble(s, 1.4, -4, 3, 7, Paint("#5c9098", wear=0.6), 5)
            for y in np.arange(-3.6, 3, 0.9) + side * 0.22:
                s.box((1.35, y, 0.1), (0.6, 0.45, 0.15), STEEL, 0.12)
            with s.at(1.7, -4, -0.1, roll=90):
                ship.stripes(s, 0, 0, 7, 0.3, 0)
    with s.at(-0.35, -0.82, -0.2, yaw=12):
        lever(s)
    return s


def picture() -> Array:
    return paint(build(), CAMERA, LIGHT, REWARD, SEED).image
