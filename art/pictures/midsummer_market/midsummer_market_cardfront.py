"""Cardfront: awning stripes round the rim, icicles over them from the top, and cherries in the lower corners."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array, mix, rgb, step
from art.paintkit.shapes import circle
from art.props import market_fruit as fruit
from art.props import market_ice as ice
from art.props import tooling
from art.props.market import CANVAS, CHERRY, MINT
from art.props.market_ice import BLUES, SNOW, Market
from art.props.station import SOOT

SEED = 47
RIM = 32  # pixels
FIELD = rgb("#15111a")


def build() -> Market:
    s = Market(SEED)
    with s.at(roll=45):
        for i in range(-16, 16):
            s.rect(i * 0.27, -5, 0.27, 10, replace((CHERRY, CANVAS)[i % 2], glow=0.35))
    with s.at(0, -0.8, -0.02, scale=1.6):
        s.flat(circle(1.08), SOOT)
        with s.at(z=-0.02):
            ice.flake(s)
    s.box((0, 2.92, -0.1), (5, 0.5, 0.05), BLUES[1])
    s.tube([(-2.4, 2.97, -0.25), (2.4, 2.97, -0.25)], 0.09, SNOW, folds=0.3, rows=50)
    for x in np.linspace(-1.9, 1.9, 27):
        ice.icicle(s, (x, 2.93, -0.2), s.rng.uniform(0.2, 0.3), 0.14)
    for side in (-1, 1):
        s.prism([(side * 1.9, 3), (side * 1.9, 0.9), (side * 2.4, 0.3), (side * 2.4, 3)], -0.12, -0.05, BLUES[1])
        for x, length in ((2.22, 2.3), (2.1, 1.6), (2.02, 0.8)):
            ice.icicle(s, (side * x, 2.95, -0.5 + length / 10), length, 0.065)
        with s.at(side * 2.1, 2.8, -0.7, scale=0.17):
            s.flat(circle(1.15), BLUES[0], 0.1)
            ice.flake(s, width=0.14)
        with s.at(side * 2.1, -2.8, -0.2, scale=0.18):
            s.flat(circle(1.2), MINT, 0.5)
            with s.at(y=-0.3, scale=0.42):
                fruit.cherries(s)
    return s


def picture() -> Array:
    image = tooling.paint_card(build(), SEED)
    # Rules text runs over the snowflake, so it is only hinted at.
    depth = tooling.depth_inside()
    field = FIELD + 0.05 * image * step(RIM, RIM + 90, depth)[..., None]
    return tooling.cut_out(mix(image, field, step(RIM, RIM + 3, depth)))
