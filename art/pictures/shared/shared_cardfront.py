"""Cardfront: dark leather bound with teal thread, and a road showing faintly through the dust."""

import numpy as np

from art.paintkit.paper import Array, blur, grid, mix, noise, rgb, step
from art.paintkit.scene import Paint, Scene
from art.props import tooling

SEED = 41
EDGE = 0.2


def build() -> Scene:
    s = Scene(SEED)
    tooling.binding(s, Paint("#4c4038", wear=1.5), EDGE)
    for row in range(9):  # flagstones tooled into the lower third
        near, far = 0.76**row, 0.76 ** (row + 0.88)
        for column in np.arange(-2.5, 2) + 0.4 * (row % 2) + 0.05:
            corners = [(column, near), (column + 0.9, near), (column + 0.9, far), (column, far)]
            slab = np.array([(0.8 * u * k + 0.9 * (1 - k) ** 3, -0.9 - 2 * k) for u, k in corners])
            s.prism(slab + s.rng.normal(0, 0.02 * near, (4, 2)), -0.015, 0, Paint("#8c7c64", wear=2))
    return s


def picture() -> Array:
    image, rng = tooling.paint_card(build(), SEED), np.random.default_rng(SEED)
    depth, (_, y) = tooling.depth_inside(), grid(image.shape)
    dust = step(380, 680, y + 40 * noise(rng, image.shape, 70, 6, gain=0.8))
    image = mix(image, rgb("#b8a07c"), dust * 0.35)
    field = step(EDGE * 100 - 1, EDGE * 100 + 5, depth)  # rules text is drawn over this
    return tooling.cut_out(mix(image, blur(image, 0.9) * 0.27 + 0.025, field))
