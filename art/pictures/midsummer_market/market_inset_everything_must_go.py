"""Inset: a starburst sale sign leans over empty crates, and the price tags blow away."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.shapes import circle, ring, stroke
from art.props import belongings, market
from art.props import market_ice as ice
from art.props.market import CANVAS, CHERRY, LEMON, PINE
from art.props.market_ice import Market
from art.props.station import facing


def picture() -> Array:
    s = Market(12)
    market.terrace(s, -2.6, 5, 0.35, dusk=0.7)
    market.snowfield(s, -1.7)
    for x, roll in ((-1.1, 0), (1.05, 14)):
        with s.rimed(0.8), s.at(x, -1.65, 0.3, yaw=20, roll=roll):
            market.crate(s, 1.2, 0.6, 0.9)
    with s.at(-0.15, 0.2, roll=10):
        s.box((0, -1.3, 0.15), (0.16, 2.2, 0.08), PINE)
        for radius, z, card in ((1.3, 0, CHERRY), (1.08, -0.03, LEMON)):
            points = circle(radius, 28) * np.tile((1, 0.76), 14)[:, None] * (1.08, 0.92)
            for a, b in zip(points, np.roll(points, 1, 0), strict=True):
                s.flat([(0, 0), a, b], replace(card, ink=0, glow=0.5), z)
            s.line(np.insert(np.vstack([points, points[:1]]), 2, z - 0.01, 1), 1.3)
        stroke(s, [(-0.3, -0.45), (0.3, 0.45)], 0.15, CHERRY, -0.06)
        for side in (-1, 1):
            with s.at(side * 0.36, -side * 0.25, -0.06):
                ring(s, 0.16, 0.06, CHERRY)
    ice.icicles(s, [(-1.1, -0.35, 0.05), (-0.2, -0.65, 0.05), (0.8, -0.25, 0.05)], 12, 0.7)
    for x, y, roll in ((1.05, 1.2, 110), (1.25, 0.1, 50), (-1.5, 1.35, 70)):
        with s.at(x, y, -0.2, roll=roll, scale=0.42):
            belongings.tag(s, CANVAS)
    return market.hazard(s, facing(0, 0.2, -4), air=market.sky("plum"))
