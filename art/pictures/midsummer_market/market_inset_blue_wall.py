"""Inset: a stall, its bunting and its customers stand inside a wall of ice, before one small figure."""

from dataclasses import replace

import numpy as np

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.props import market, wayside
from art.props import market_ice as ice
from art.props.market import CHERRY, LEMON, PEACH
from art.props.market_ice import BLUES, GLINT, Market
from art.props.station import SOOT


def picture() -> Array:
    s = Market(32)
    market.snowfield(s, 0)
    for x in np.arange(-4, 4, 0.8):
        lean = s.rng.normal(0, 0.2)
        s.flat(
            [(x, 0), (x + 1.3, 0), (x + 1.3 + lean, 7), (x + lean, 7)],
            replace(BLUES[s.rng.integers(1, 3)], glow=0.7, ink=0.3),
            1.6 - x / 50,
        )
    with s.glazed("#48a8e8", 0.42, 0.5), s.at(0, 0.75, 1, scale=(1, 1, 0.45)):
        market.stall(s, CHERRY, (CHERRY, LEMON, PEACH))
        market.bunting(s, market.swag((-3, 4.1, 0), (3, 4.1, 0), 0.4, 12), 0.45)
        with s.at(1.1, 0, -1.2, yaw=-50):
            market.shopper(s, LEMON, figure.REACH)
    s.box((0, 0.35, 0.9), (8, 0.8, 1.4), BLUES[1])
    for side in (-1, 1):
        for x, height, z in ((2.75, 5.6, 0.2), (2.3, 2, -0.3)):
            ice.serac(s, (side * x, 0, z), 0.6, height)
    with s.at(0, 2.6, -0.1, scale=4):
        wayside.streak(s, [(-0.5, -0.1, 0), (0.05, 0.5, 0)], 0.014, GLINT)
        wayside.streak(s, [(-0.5, 0.1, 0), (-0.2, 0.43, 0)], 0.007, GLINT)
        wayside.streak(s, [(0.1, -0.5, 0), (0.5, -0.07, 0)], 0.009, GLINT)
    ice.icicles(s, [(-2.6, 5.1, -0.2), (2.6, 5.1, -0.2)], 26, 1)
    with s.at(-0.75, 0, -1.3, scale=0.85):
        figure.person(s, figure.STAND, SOOT, SOOT)
        figure.coat(s, SOOT)
    return market.hazard(s, Camera((0, 1.6, -8), (0, 2.25, 0), 37, -4), air=market.sky("violet"))
