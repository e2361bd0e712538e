"""Cardfront: a hawser round navy plate, with a lifebuoy at each corner and lit portholes down each side."""

import numpy as np

from art.paintkit.paper import Array, mix, rgb, step
from art.paintkit.scene import Paint, Scene
from art.props import ferry_gear as gear
from art.props import tooling

SEED = 40
RIM = 32  # pixels
FIELD = rgb("#0c121b")


def build() -> Scene:
    s = Scene(SEED)
    s.rect(-3, -4, 6, 8, Paint("#38689c", glow=0.25))
    with s.at(y=-0.8, z=-0.05, scale=(1.6, 1.6, 0.1)):
        gear.lifebuoy(s)
    gear.rope(s, tooling.perimeter(0.17, 200, -0.08), 0.085, Paint("#f0d8a0", wear=0.7))
    for x in (-1, 1):
        for y in (-1, 1):
            with s.at(x * 2.01, y * 2.7, -0.22, scale=0.25):
                gear.lifebuoy(s)
        for level in (-1.5, -0.5, 0.5, 1.5):
            with s.at(x * 2.08, level, -0.2, scale=0.175):
                gear.porthole(s, Paint("#ffb848", glow=1.2))
    return s


def picture() -> Array:
    s = build()
    image = tooling.paint_card(s, SEED)
    depth = tooling.depth_inside()
    across, down = np.meshgrid(*(abs(np.arange(n) - n / 2) - n / 2 for n in (tooling.WIDTH, tooling.HEIGHT)))
    inside = step(RIM, RIM + 3, depth) * step(25, 28, np.hypot(across + 25, down + 25))
    return tooling.cut_out(mix(image, FIELD + 0.05 * image, inside))
