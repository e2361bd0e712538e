"""Cardfront: icicles along the top, bunting down the sides, and an awning between cherries at the foot."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array, mix, rgb, step
from art.paintkit.shapes import circle
from art.props import market, tooling
from art.props import market_fruit as fruit
from art.props import market_ice as ice
from art.props.market import CHERRY, COBALT, LEMON
from art.props.market_ice import BLUES, SNOW, Market

SEED = 47
RIM = 32  # pixels
FIELD = rgb("#15111a")


def build() -> Market:
    s = Market(SEED)
    s.rect(-3, -4, 6, 8, BLUES[0])
    with s.at(0, -2.6, -0.1, scale=(1, 0.7, 0.1)):
        market.awning(s, 4.6, 0.1, replace(CHERRY, glow=0.35), 17)
    for side in (-1, 1):
        with s.at(side * 2.27, 0, -0.1, roll=-90 * side):
            line = np.linspace((-side * 0.9, 0, 0), (side * 2.6, 0, 0), 9)
            market.bunting(s, line, 0.31, [replace(flag, glow=0.6) for flag in market.FLAGS if flag != COBALT])
    with s.at(0, -0.8, -0.02, scale=1.6):
        ice.flake(s)
    s.tube([(-2.4, 2.97, -0.25), (2.4, 2.97, -0.25)], 0.09, SNOW, folds=0.3, rows=50)
    for x in np.linspace(-1.9, 1.9, 27):
        ice.icicle(s, (x, 2.93, -0.2), s.rng.uniform(0.2, 0.3), 0.14)
    for side in (-1, 1):
        for x, length in ((2.22, 2.3), (2.1, 1.6), (2.02, 0.8)):
            ice.icicle(s, (side * x, 2.95, -0.5 + length / 10), length, 0.065)
        with s.at(side * 2.1, 2.8, -0.7, scale=0.17):
            s.flat(circle(1.15), BLUES[0], 0.1)
            ice.flake(s, width=0.14)
        with s.at(side * 2.08, -2.76, -0.4, scale=0.18):
            s.flat(circle(1.2), replace(LEMON, glow=0.8), 0.5)
            with s.at(y=-0.3, scale=0.42):
                fruit.cherries(s)
    return s


def picture() -> Array:
    image = tooling.paint_card(build(), SEED)
    # Rules text runs over the snowflake, so it is only hinted at.
    depth = tooling.depth_inside()
    field = FIELD + 0.05 * image * step(RIM, RIM + 90, depth)[..., None]
    return tooling.cut_out(mix(image, field, step(RIM, RIM + 3, depth)))
