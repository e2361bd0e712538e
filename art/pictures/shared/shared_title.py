"""Title: the Walker on the causeway to the Door. The left half stays quiet for the menu."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import Style, paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, grid, mix, rgb, step
from art.paintkit.scene import Scene
from art.props import threshold, wayside
from art.props.wayside import SLATE, STONE, Dusk

SEED = 8
CAMERA = Camera((0, 1.55, -12), (0, 3.0, 4), 38)
DOOR = (6.3, 1.0, 12.0)
HEADING = 13  # the causeway's angle to the view
SKY = Dusk("#16262e", "#c08c58", (0.72, 0.43, 0), "#b48cf0", 0.26, 0.85)


def approach(s: Scene) -> None:
    """The Door on its steps, and the road that leads to it from local -z."""
    wayside.flagstones(s, 4.2, -21, -2.5, 0.62)
    for i in range(5):
        with s.at(0, 0, -3 + 0.55 * i):
            wayside.masonry(s, -4.2 + 0.3 * i, 4.2 - 0.3 * i, 0.2 * i - 0.1, 0.2 * i + 0.2, 0.4, STONE)
            s.box((0, 0.2 * i, 1.8), (8.2 - 0.6 * i, 0.38, 3), STONE)
    with s.at(0, DOOR[1], 0):
        threshold.door(s, 1.75, 7.2)
        threshold.rising_rubble(s, 1.75, 7.2, 70)
        wayside.motes(s, (0, 3.5, -2), (2.2, 2.5, 1.5), 70, threshold.SPARK, 0.035)
    for x, z, drums in ((3.7, -5, 7), (-3.0, -9, 2), (3.3, -9.5, 3)):
        with s.at(x, 0, z, roll=s.rng.normal(0, 4)):
            for i in range(drums):
                with s.at(0, 0.22 + 0.44 * i, 0, yaw=s.rng.normal(0, 9)):
                    wayside.block(s, 0, 0, 0.66 - 0.015 * i, 0.45, STONE, 0.6)
    for side in np.resize((-1, 1), 150):
        x, z = side * (2.1 + s.rng.exponential(2)), s.rng.uniform(-20, -2)
        wayside.rock(s, x, 0.02, z, 0.04 + s.rng.exponential(0.07))
        wayside.tuft(s, x + side * 0.3, 0, z + 0.5, s.rng.uniform(0.12, 0.36), 0.4)


def fingerpost(s: Scene) -> None:
    """Every arm points to the Door."""
    s.tube([(0, 0, 0), (0, 2.7, 0)], [0.06, 0.045], wayside.WOOD, ridges=0.2)
    for y, length, roll in ((2.45, 0.72, 5), (2.16, 0.56, -6), (1.88, 0.64, -1)):
        with s.at(0, y, -0.08, roll=roll):
            arm = [(-0.16, -0.09), (length - 0.14, -0.09), (length, 0), (length - 0.14, 0.09), (-0.16, 0.09)]
            s.prism(arm, 0, 0.03, wayside.WOOD)
    for x in (-0.16, 0.02, 0.18):
        wayside.rock(s, x, 0.06, -0.1, 0.2)


def build() -> Scene:
    s = Scene(SEED)
    wayside.ground(s, 0.4, -7, 12)
    with s.at(DOOR[0], 0, DOOR[2], yaw=HEADING):
        approach(s)
    with s.at(3.05, 0.03, -0.4, yaw=18, scale=(1.5, 1.9, 1.5)):
        threshold.walker(s, -0.22)
    wayside.dead_tree(s, (-8.5, 0, 12), (0.4, 2.3, 0), 0.26, 6)
    with s.at(-0.05, 0, -2.6, roll=4):
        fingerpost(s)
    for x, z in s.rng.uniform((-30, 30), (34, 46), (20, 2)):
        with s.at(x, 0, z, roll=s.rng.normal(0, 5), yaw=25):
            w, h = s.rng.uniform(0.4, 1.3), s.rng.uniform(2, 6.5)
            s.prism([(0, -1), (w, -1), (w, h), (0, h + s.rng.normal(0, 0.7))], 0, w, SLATE)
    wayside.birds(s, (-0.5, 7.2, 10), 1.6, 9, 0.42)
    return s


def picture() -> Array:
    lamps = (
        Lamp((6.6, 7.0, 13.4), "#d0b4ff", 16, 13, (3, 0, -2), 150),
        Lamp((5.9, 4, 10), "#a468ff", 3, 3),
        Lamp((-20, 5, 14), "#e8c090", 0.7, 50),
        Lamp((0, 6, -12), "#90b0c0", 0.16, 50),
    )
    light = Lighting(lamps, "#3a4048", "#605868", (16, 110), 0.6, 1.05, SKY.image(CAMERA, SEED, (1024, 1536)))
    style = Style((1536, 1024), 1.5, hatch=0.8, chroma=0.95, bloom=0.6, rays=(0.75, 0.42, 0.5), vignette=0.4, border=0)
    image = paint(build(), CAMERA, light, style, SEED).image
    x, y = grid(image.shape)
    return mix(image, image * rgb("#8c9ca8"), step(950, 450, x) * step(620, 760, y))
