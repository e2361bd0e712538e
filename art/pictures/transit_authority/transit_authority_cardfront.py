"""Cardfront: a ring of railway track on cream enamel, with amber corner lamps and a crimson arrow on each side."""

import numpy as np

from art.paintkit.paper import Array, mix, rgb, step
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring
from art.props import station, tooling
from art.props.station import AMBER, BRASS, SOOT

SEED = 31
RIM = 32  # pixels
FIELD = rgb("#111316")


def build() -> Scene:
    s = Scene(SEED)
    s.rect(-3, -4, 6, 8, Paint("#f4e0b0", glow=0.3))
    with s.at(y=-0.8, z=-0.01):
        station.rose(s, 1.75)
    for outer, inner in zip(tooling.perimeter(0.03, 89, -0.03), tooling.perimeter(0.29, 89, -0.03), strict=True):
        s.tube([outer, inner], 0.042, Paint("#50382c"), sides=4)
    for margin in (0.09, 0.23):
        s.tube(tooling.perimeter(margin, 240, -0.09), 0.027, SOOT, rows=240, sides=6)
    for x in (-1, 1):
        for y in (-1, 1):
            with s.at(x * 2.08, y * 2.79, -0.16):
                ring(s, 0.16, 0.035, BRASS)
                s.ball((0, 0, 0), (0.15, 0.15, 0.08), AMBER)
        station.arrow(s, [(x * 2.1, x * 1.5, -0.2), (x * 2.1, -x * 1.1, -0.2)], 0.15)
    return s


def picture() -> Array:
    image = tooling.paint_card(build(), SEED)
    # Rules text runs over the window, so it is only hinted at.
    field = FIELD + 0.06 * image
    return tooling.cut_out(np.asarray(mix(image, field, step(RIM, RIM + 3, tooling.depth_inside()))))
