"""Inset: a striped awning, frozen in a great wave, with its icicles blown sideways."""

import numpy as np

from art.paintkit.paper import Array
from art.props import market
from art.props import market_ice as ice
from art.props.market import CANVAS, CHERRY
from art.props.market_ice import Market
from art.props.station import STEEL, facing


def cloth(u: Array, v: Array) -> Array:
    x = -1.3 + 2.35 * v + 0.25 * u
    y = 0.75 - 1.5 * u + 0.36 * np.sin(7.5 * v - 1.2 * u + 0.5) * (0.2 + v) + 0.15 * v
    return np.stack([x, y, 0.5 - u + 0.35 * v * np.cos(7.5 * v - 1.2 * u)], -1)


def picture() -> Array:
    s = Market(11)
    market.terrace(s, -3.6, 4, 0.3)
    with s.rimed(0.85, 0.07, 0.3, (-0.5, 1, 0)):
        market.striped(s, cloth, 7, (CHERRY, CANVAS))
    s.tube([(-1.37, 1.2, 0.65), (-1.02, -0.9, -0.6), (-1, -3, -0.6)], 0.05, STEEL, rows=3)
    s.tube([(-1.33, 1.1, 0.55), (-1.35, -3, 0.55)], 0.05, STEEL)
    along = np.linspace(0.05, 0.97, 16)
    ice.icicles(s, cloth(np.ones(16), along), 22, 0.8, (0.55, -0.83, 0))
    ice.icicles(s, cloth(along, np.full(16, 0.95)), 12, 0.7, (0.95, -0.2, 0))
    ice.snowfall(s, 40)
    return market.hazard(s, facing(0, 0.3, 5))
