"""Inset: a broken pipe throws an arch of ice over a shopper."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import spline
from art.paintkit.shapes import circle, lathe
from art.props import belongings, market, wayside
from art.props import market_ice as ice
from art.props.market import CHERRY, PEACH
from art.props.market_ice import BLUES, ICE, Market
from art.props.station import BRASS, STEEL, facing


def picture() -> Array:
    s = Market(18)
    market.terrace(s, -1.3, 6, 0.25, 9, 0.7)
    market.cobbles(s, -1.3, "#7884a8")
    arch = spline([(-1.0, -0.5, 0), (-0.72, 0.45, 0), (0.05, 0.95, 0), (0.9, 0.4, 0), (1.25, -1.3, 0)], 12)
    for i in range(14):
        spread = np.linspace(0.3, 1.3, 12)[:, None] * s.rng.normal(0, 0.12, 3)
        s.tube(arch + spread, [0.06, 0.07, 0.08, 0.1], (ICE, BLUES[2], BLUES[3], BLUES[4])[i % 4], folds=0.15)
    ice.icicles(s, arch[3:9] - (0, 0.18, 0.25), 14, 0.75)
    ice.drift(s, (1.25, -1.3, 0), (0.55, 0.35, 0.5))
    with s.at(-1.2, -1.3, roll=-14):
        lathe(
            s, [(0.27, 0), (0.27, 0.7), (0.42, 0.7), (0.42, 0.86), (0.2, 0.86)], replace(CHERRY, shine=0.6, glow=0.25)
        )
        for x, z in circle(0.35, 8):
            s.tube([(x, 0.63, z), (x, 0.93, z)], 0.035, STEEL)
        with s.at(0, 0.35, -0.35, scale=0.24):
            belongings.wheel(s, BRASS, BRASS, 5)
        for lean in (-0.9, -0.5, 0.6, 1):
            ice.icicle(s, (0, 0.85, -0.1), 0.65, 0.08, (lean, 0.8, -0.2))
    for x, z in s.rng.normal((-1.2, -0.5), (0.35, 0.15), (6, 2)):
        wayside.rock(s, x, -1.25, z, 0.13)
    with s.at(0.1, -1.3, 0.2, scale=0.62):
        market.shopper(s, PEACH)
    return market.hazard(s, facing(0, 0.2, 6))
