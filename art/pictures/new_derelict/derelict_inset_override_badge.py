"""Inset: an officer's badge on its lanyard, in front of a reader whose lock has sprung."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.paintkit.shapes import ring, rounded, slab
from art.props import ship, ship_gear
from art.props.ship import CYAN, DARK, PAPER, TEAL, WHITE
from art.props.ship_gear import CHROME, GOLD, PRINT, REWARD

SEED = 18
CAMERA = Camera((-0.3, 0.1, -5), (0, 0, 0), 41)
LIGHT = Lighting(
    (
        Lamp((-2, 2.4, -3.6), "#fff4dc", 2.6, 4.6, (0, 0, 0), 100),
        Lamp((1.1, 0.2, -0.3), "#70e8f0", 2, 1.1),
    ),
    ambient="#48565a", occlusion=0.35, exposure=1.08,
)  # fmt: skip


def badge(s: Scene) -> None:
    slab(s, rounded(1.5, 2.05, 0.16), 0, 0.07, GOLD)
    s.flat(rounded(1.32, 1.87, 0.1), PAPER, -0.005)
    s.rect(-0.66, 0.52, 1.32, 0.24, TEAL, -0.01)
    with s.at(-0.24, -0.02):
        ship_gear.portrait(s, 0.68, Paint("#88ccd0", wear=0.5), -0.012)
    with s.at(0.38, 0.12):
        for a in range(0, 360, 72):
            with s.at(roll=a):
                s.prism([(0, 0), (0.065, 0.085), (0, 0.25), (-0.065, 0.085)], -0.04, 0, GOLD)
    for y in (-0.25, -0.38):
        ship.script(s, 0.18, y, 0.42, 0.05, PRINT, -0.012)
    for x in np.arange(-0.56, 0.54, 0.07):
        s.rect(x, -0.8, s.rng.choice([0.018, 0.045]), 0.24, PRINT, -0.012)
    s.box((0, 0.98, -0.03), (0.3, 0.3, 0.1), CHROME, 0.06)
    with s.at(y=1.2):
        ring(s, 0.12, 0.028, CHROME)
    for k in (-1, 1):
        path = [(0, 1.28, 0), (k * 0.25, 1.7, 0.05 * k), (k * 0.8, 2.6, 0.1)]
        s.tube(path, 0.11, Paint("#d88838"), squash=0.2)


def build() -> Scene:
    s = Scene(SEED)
    ship_gear.wall(s, 0.9, Paint("#6ca0a4"))
    with s.at(1.0, 0, 0.6):
        s.box((0, 0, 0), (1.55, 2.3, 0.4), WHITE, 0.18)
        ship_gear.bolts(s, 1.25, 2, -0.2)
        s.box((0, 0.25, -0.2), (1.3, 1.3, 0.06), DARK, 0.12)
        s.flat(chamfer(1.18, 1.18, 0.1) + (0, 0.25), ship.SCREEN, -0.235)
        with s.at(-0.1, 0.05, -0.26, scale=(0.58, 0.58, 0.05)):
            lit = Paint("#80f4e4", glow=1.3, ink=0)
            ship_gear.padlock(s, lit, ship.SCREEN, lit, sprung=True)
        for x in (-0.3, 0, 0.3):
            s.box((x, -0.7, -0.22), (0.2, 0.2, 0.08), CYAN, 0.04)
    with s.at(-0.62, -0.1, -0.5, roll=9, yaw=-14):
        badge(s)
    return s


def picture() -> Array:
    return paint(build(), CAMERA, LIGHT, REWARD, SEED).image
