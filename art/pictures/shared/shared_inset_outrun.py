"""Inset: the traveller at full stretch across a low sun."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import traveller, wayside
from art.props.traveller import Stance
from art.props.wayside import Dusk

CAMERA = Camera((0.1, 0.55, -4.4), (0, 0.92, 0), 35)
SPRINT = Stance((0, 0.98), 34, ((-0.2, 1.12), (0.72, 1.36)), ((0.52, 0.5), (-0.76, 0.56)), (10, 110), -12, (-1.15, 0.2))


def build() -> Scene:
    s = Scene(22)
    wayside.ground(s, -0.5)
    with s.at(yaw=90):
        wayside.flagstones(s, 3, -4, 4)
    with s.at(0.1, -0.14, 0):
        traveller.traveller(s, SPRINT, traveller.BACKLIT)
    wayside.puffs(s, [(-0.5, 0.06, 0.3), (-1, 0.16, 0.4), (-1.6, 0.35, 0.5)], [0.05, 0.14, 0.26], count=34)
    for x, y in s.rng.uniform((-0.9, 0.1), (-0.3, 0.45), (9, 2)):
        wayside.rock(s, x, y, -0.2, s.rng.uniform(0.015, 0.04))
    for y in (0.62, 0.78, 0.9, 1.08, 1.7):
        x = s.rng.uniform(-0.7, -0.4)
        wayside.streak(s, [(x - 1, y, 0.5), (x, y, 0.5)], 0.011, Paint("#fff0c8", glow=1, ink=0))
    return s


def picture() -> Array:
    sky = Dusk(sun=(0.58, 0.47, 0.29), halo="#ffd684", spread=0.12)
    return wayside.inset(
        build(), CAMERA, wayside.outdoors(CAMERA, sky, wayside.sunlight((3, 3, 5), 3), fill=0.4), bloom=0.25
    )
