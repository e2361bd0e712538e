"""Inset: a stall's awning has frozen as it blew upwards, with its icicles sticking out sideways."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.props import market
from art.props import market_ice as ice
from art.props.market import CANVAS, CHERRY, LEAF, LEMON, PEACH
from art.props.market_ice import SNOW, Market
from art.props.station import STEEL, facing


def cloth(u: Array, v: Array) -> Array:
    lift = 0.5 + 0.5 * np.sin(5.2 * u - 2.4)
    y = 1.05 - 1.5 * v + lift * 0.85 * v**2 + 0.15 * u * v
    return np.stack([(u - 0.5) * (2.3 + 0.5 * v), y, 0.6 - 1.3 * np.sin(v * 1.7)], -1)


def picture() -> Array:
    s = Market(11)
    market.snowfield(s, -2)
    market.striped(s, cloth, 9, (replace(CHERRY, glow=0.25), replace(CANVAS, glow=0.25)))
    s.tube([(-1.25, 1.07, 0.55), (1.25, 1.07, 0.55)], 0.1, SNOW, folds=0.3, rows=40)
    for x in (-1.15, 1.15):
        s.tube([(x, 1.05, 0.65), (x, -2, 0.65)], 0.045, STEEL)
    s.tube([(-1.3, -0.2, -0.55), (-1.3, -2, -0.55)], 0.045, STEEL)
    with s.at(0, -2, 0.2):
        market.table(s, (PEACH, LEMON, LEAF))
    across = np.linspace(0.02, 0.98, 26)
    for u, root in zip(across, cloth(across, np.full(26, 0.94)), strict=True):
        ice.icicle(s, root, s.rng.uniform(0.3, 0.8), 0.075, (0.25 + 0.7 * u, 0.6 * u - 1, 0))
    ice.snowfall(s, 40)
    return market.hazard(s, facing(0, 0.5, 5))
