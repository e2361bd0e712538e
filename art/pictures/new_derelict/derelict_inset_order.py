"""Inset: every loudspeaker aboard knotted round one red eye, and the crew filing out beneath it."""

import numpy as np

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.paintkit.shapes import ring
from art.props import ship, ship_gear
from art.props.ship import BLACK, DARK, STEEL, VIOLET
from art.props.ship_gear import HAZARD

SEED = 16
CAMERA = Camera((0.2, 0.9, -8.5), (0, 2.5, 0), 46, roll=-6)
LIGHT = Lighting(
    (
        Lamp((0, 3.7, -2), "#ff6024", 5, 1.5),
        Lamp((0, 4.2, 1.8), "#ff5418", 20, 2),
        Lamp((-3, 7, -4), "#c8d8e8", 1.7, 6, (0, 3.4, 0), 90),
        Lamp((0, 1.2, 1.2), "#b488ff", 6, 2),
    ),
    ambient="#20242c", fog_range=(30, 90),
)  # fmt: skip


def voice(s: Scene) -> None:
    s.ball((0, 0, 0.2), 1.05, DARK, 16)
    with s.at(z=-0.65):
        ring(s, 0.8, 0.13, STEEL)
        s.ball((0, 0, 0), (0.72, 0.72, 0.4), Paint("#e81404", glow=1.3, core="#ff9838"), 24)
        for x in np.linspace(-0.48, 0.48, 5):  # a speaker grille, so that the eye is also a mouth
            reach = np.sqrt(0.72**2 - x**2)
            s.tube([(x, -reach, -0.1), (x, 0, -0.15 - reach * 0.45), (x, reach, -0.1)], 0.02, BLACK, sides=5)
        s.ball((0, 0, -0.42), (0.14, 0.46, 0.08), Paint("#100404", wear=0))
    for angle, size in ((0, 0.7), (45, 0.9), (-45, 0.9), (90, 1.15), (-90, 1.15)):
        with s.at(roll=angle), s.at(0, 1.15, 0.5, pitch=-58 + abs(angle) * 0.12, scale=size):
            ship_gear.horn(s, ship.WHITE, Paint("#e03010", glow=1))
    for angle in range(-114, 117, 23):
        with s.at(roll=angle):
            sway = s.rng.normal(0, 0.4, 3)
            path = [(0, 0.8, 0.6), (sway[0], 2.2, 1), (sway[1], 3.6, 1.4), (sway[2], 6, 2.6)]
            s.tube(path, 0.09, BLACK)


def build() -> Scene:
    s = Scene(SEED)
    ship_gear.deck(s, "#585c64", 6.4)
    with s.at(y=5):
        ship_gear.wall(s, 3, DARK, 16, 14)
    with s.at(0, 1.1, 2.7):
        for i, tint in enumerate(("#7848d8", "#a880f8", "#d4bcff", "#f0e8ff")):
            shape = chamfer(6.4 - i * 1.1, 2.7 - i * 0.3, 0.6)
            s.flat(shape, Paint(tint, glow=1.05, ink=0.5, wear=2), -i * 0.01)
        s.frame(chamfer(6.4, 2.7, 0.6), chamfer(7, 3.3, 0.8), -0.3, 0.2, STEEL)
    with s.at(0, 3.45, 0):
        voice(s)
    for x, z in ((-2.3, 0.4), (-1.4, 1.2), (-0.55, 1.9), (0.35, 1.7), (1.25, 1.1), (2.15, 0.3)):
        with s.at(x, 0, z, yaw=-x * 22):
            ship_gear.silhouette(s, figure.WALK)
    for i in range(3):
        with s.at(0, 0.012, -3.2 + i * 1.3, yaw=-90, pitch=90):
            ship.chevron(s, 0, 0, 0.9, VIOLET, 0)
    return s


def picture() -> Array:
    return paint(build(), CAMERA, LIGHT, HAZARD, SEED).image
