"""Cardfront: a creeper runs round a rim of frosted concrete, with a golden seed in each corner."""

import numpy as np

from art.paintkit.paper import Array, mix, rgb, step
from art.paintkit.scene import Paint, Scene
from art.props import tooling, vault
from art.props import vault_growth as growth

SEED = 18
RIM = 33  # pixels
FIELD = rgb("#0e1411")
LEAVES = [Paint(c, glow=0.4, wear=0.4, hatch=0.3) for c in ("#58b030", "#98dc40", "#34903c")]


def build() -> Scene:
    s = Scene(SEED)
    s.rect(-3, -4, 6, 8, Paint("#c4dce0", glow=0.25, wear=1.6))
    with s.at(y=-2.4, z=-0.3, scale=(1, 1, 0.3)):
        growth.seedling(s, 2.7, 4)
    stem = tooling.perimeter(0.17, 47, -0.06)
    s.tube(tooling.perimeter(0.17, 240, -0.04), 0.03, Paint("#285024"), rows=240, sides=6)
    for i, (point, way) in enumerate(zip(stem, np.diff(stem, axis=0), strict=False)):
        with growth.heading(s, point, way, (-1) ** i * 20), s.at(z=-0.03):
            growth.leaf(s, 0.37, LEAVES[i % 3], veins=2)
    for x in (-1, 1):
        for y in (-1, 1):
            with s.at(x * 2.06, y * 2.75, -0.25, roll=x * y * 45):
                s.ball((0, 0, 0), (0.13, 0.2, 0.08), Paint(vault.GRAIN.colour, glow=0.6, core="#fff0b0"))
                s.line([(0, -0.15, -0.09), (0, 0.15, -0.09)])
    return s


def picture() -> Array:
    image = tooling.paint_card(build(), SEED)
    # Rules text runs over the seedling, so it is only hinted at.
    field = FIELD + 0.07 * image
    return tooling.cut_out(np.asarray(mix(image, field, step(RIM, RIM + 3, tooling.depth_inside()))))
