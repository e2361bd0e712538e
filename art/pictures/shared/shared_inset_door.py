"""Inset: the Door stands ajar at the top of a stair that hangs in the dark."""

import cv2
import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, grid, mix, noise, rgb, step
from art.paintkit.scene import Scene
from art.props import threshold, wayside
from art.props.wayside import SLATE, STONE

CAMERA = Camera((0.9, -0.4, -6.2), (0, 1.25, 0), 46, roll=10)


def build() -> Scene:
    s = Scene(36)
    threshold.door(s, 0.72, 2.5, 56)
    threshold.rising_rubble(s, 0.8, 2.5, 46)
    for i in range(6):
        with s.at(
            0.1 * i, -0.12 - 0.2 * i, -0.5 - 0.38 * i, roll=s.rng.normal(0, 0.8 * i), yaw=s.rng.normal(0, 1.5 * i)
        ):
            wayside.masonry(s, -1.3 + 0.1 * i, 1.3 - 0.1 * i, -0.1, 0.1, 0.3, STONE)
            s.rect(-0.35, 0.09, 0.9, 0.025, threshold.VIOLET, -0.03)
    wayside.boulder(s, (0, -0.9, 0.4), (1.5, 0.95, 0.9), SLATE)
    wayside.motes(s, (0.4, 1.2, -0.8), (0.7, 0.8, 0.3), 40, threshold.SPARK, 0.016)
    return s


def vortex() -> Array:
    """Storm cloud wound around the Door."""
    x, y = grid((600, 600))
    r, turn = np.hypot(x - 300, y - 290), np.arctan2(y - 290, x - 300)
    spin = turn + r / 90
    u, v = (300 + 0.7 * r * wave(spin * 1.0 + r / 60) for wave in (np.cos, np.sin))
    cloud = cv2.remap(noise(np.random.default_rng(4), (600, 600), 90, 5), u, v, cv2.INTER_LINEAR)
    img = mix(rgb("#141018"), rgb("#5c4090"), step(400, 90, r + 55 * cloud))
    return mix(img, img * 0.5, step(0.2, 0.45, cloud))


def picture() -> Array:
    lamps = (Lamp((0.5, 1.2, -0.9), "#b080ff", 4, 1.2), Lamp((-4, 4, -5), "#d8ccb8", 1.0, 20, (0, 1, 0), 70))
    light = Lighting(lamps, "#302c38", occlusion=0.4, exposure=1.1, sky=vortex())
    return wayside.inset(build(), CAMERA, light, (0.53, 0.5, 0.55))
