"""Inset: a full pack left at the roadside, and its owner walking on without it."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import traveller, wayside
from art.props.traveller import Stance
from art.props.wayside import IRON, Dusk

CAMERA = Camera((0, 0.85, -3.7), (0, 0.68, 0), 37)
STRIDE = Stance((0, 0.93), 6, ((-0.26, 0.92), (0.34, 1.02)), ((0.36, 0.12), (-0.38, 0.17)), (-15, 35), 2, (-0.85, 0.15))


def build() -> Scene:
    s = Scene(35)
    wayside.ground(s)
    with s.at(0.62, 0, 0, yaw=9):
        wayside.flagstones(s, 1.3, -2, 24, 0.42)
    with s.at(-0.38, 0.03, 0, yaw=-18, roll=6, scale=1.1):
        traveller.pack(s)
    with s.at(0.1, 0.085, -0.5, roll=-75, yaw=20):
        s.tube([(0, -0.08, 0), (0, 0.08, 0)], [0.065, 0.08], Paint("#c8ccc4", shine=0.8), sides=16)
        s.tube([(-0.07, 0.05, 0), (-0.13, 0.02, 0), (-0.12, -0.03, 0), (-0.06, -0.05, 0)], 0.011, IRON)
    for x, z in ((-0.95, -0.3), (-1.15, -0.1), (-0.7, -0.5)):
        wayside.tuft(s, x, 0, z, 0.28)
    with s.at(1.6, 0.03, 5.6, yaw=-35):
        traveller.traveller(s, STRIDE, traveller.BACKLIT)
    wayside.birds(s, (1, 3.1, 8), 0.6, 5, 0.35)
    return s


def picture() -> Array:
    sky = Dusk(sun=(0.77, 0.39, 0.15), halo="#ffe0a0", spread=0.2)
    lamps = (wayside.sunlight((5, 3, 2), 2), Lamp((0.3, 1.2, -1.4), "#ffdca0", 1.6, 1.5))
    return wayside.inset(build(), CAMERA, wayside.outdoors(CAMERA, sky, *lamps), bloom=0.4)
