"""Inset: the traveller throws their weight at a stone pillar, and it goes over."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import traveller, wayside
from art.props.traveller import Stance
from art.props.wayside import STONE, Dusk

CAMERA = Camera((-0.4, 0.6, -4.4), (0.1, 0.98, 0), 37)
HEAVE = Stance(
    (-0.42, 0.8), 40, ((0.4, 1.02), (0.42, 1.13)), ((-1.02, 0.17), (-0.2, 0.11)), (40, 0), -18, (-0.85, 0.38)
)


def build() -> Scene:
    s = Scene(23)
    wayside.ground(s)
    with s.at(yaw=90):
        wayside.flagstones(s, 3.4, -4, 4)
    with s.at(-0.05, 0.02, 0):
        traveller.traveller(s, HEAVE, traveller.BACKLIT)
    for x, y, roll in ((0.5, 0.3, -13), (0.63, 0.74, -19), (0.81, 1.18, -25), (1.09, 1.62, -38)):
        with s.at(x, y, -0.28, roll=roll):
            wayside.block(s, 0, 0, 0.62, 0.45, STONE, 0.56)
            wayside.crack(s, (-0.3, 0.05, -0.04), (0.07, 0, 0), 1.2)
    wayside.burst(s, (0.48, 1.1, -0.36), 0.42, 13)
    wayside.puffs(s, [(0.7, 0.04, -0.4), (1, 0.1, -0.2), (1.4, 0.25, 0)], [0.05, 0.1, 0.18])
    for x, y in s.rng.uniform((1, 0.4), (1.4, 1.3), (12, 2)):
        wayside.rock(s, x, y, -0.2, s.rng.uniform(0.02, 0.07))
    return s


def picture() -> Array:
    sky = Dusk("#245a64", "#b8dcc0", (0.35, 0.5, 0), "#f0ffe4", 0.34)
    light = wayside.outdoors(CAMERA, sky, wayside.sunlight((-4, 5, 2)), Lamp((0.5, 1.1, -0.9), "#ffc870", 2.2, 0.8))
    return wayside.inset(build(), CAMERA, light)
