"""Inset: a small traveller lifts a great boulder with a long beam and a wedge."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import traveller, wayside
from art.props.traveller import Stance
from art.props.wayside import IRON, Dusk

CAMERA = Camera((0, 0.6, -7), (-0.05, 1.2, 0), 35)
HAUL = Stance((-1.6, 0.9), 22, ((-1.12, 1.3), (-0.98, 1.28)), ((-1.92, 0.15), (-1.35, 0.1)), (30, 0), -8, (-0.45, 0.25))


def build() -> Scene:
    s = Scene(32)
    wayside.ground(s, near=-4)
    with s.at(0.1, 0, -0.1):
        s.prism([(-0.5, 0), (0.5, 0), (0.04, 0.86), (-0.04, 0.86)], -0.3, 0.3, Paint("#48b4ac", wear=1.8, glow=0.15))
        wayside.crack(s, (0, 0.6, -0.305), (0.02, -0.1, 0))
    with s.at(0.1, 0.95, -0.2, roll=-17):
        with s.at(roll=90):
            wayside.plank(s, 0, -0.02, 0.17, 2.75, Paint("#e8b45c", wear=1.4, glow=0.2, ink=1.4), 0.22)
        for x in (-0.12, 0.12, 1.25):
            s.box((x, 0, 0.1), (0.09, 0.19, 0.26), IRON)
    wayside.boulder(s, (1.15, 1.52, 0.15), (0.88, 0.92, 0.8), Paint("#787c7c", wear=1.8))
    wayside.burst(s, (0.1, 0.87, -0.45), 0.5, 10)
    for x, y in s.rng.uniform((0.9, 0.1), (1.9, 0.5), (14, 2)):
        wayside.rock(s, x, y, -0.1, s.rng.uniform(0.03, 0.08))
    with s.at(0, 0, -0.15):
        traveller.traveller(s, HAUL, traveller.BACKLIT)
    return s


def picture() -> Array:
    sky = Dusk("#48909c", "#f0e8c0", (0.4, 0.5, 0), "#fff8d8", 0.3)
    return wayside.inset(build(), CAMERA, wayside.outdoors(CAMERA, sky, wayside.sunlight((-5, 6, -3), 1.7)))
