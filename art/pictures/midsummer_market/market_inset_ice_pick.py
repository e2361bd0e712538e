"""Inset: a red-handled pick splits a block of ice."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.shapes import lathe
from art.props import market, wayside
from art.props import market_ice as ice
from art.props.market import CHERRY, MINT
from art.props.market_ice import BLUES, GLINT, Market
from art.props.station import BRASS, STEEL, facing


def picture() -> Array:
    s = Market(3)
    market.backcloth(s, ("#f8e8b8", "#f0b840"))
    market.counter(s, -1.35, MINT)
    for side in (-1, 1):
        with s.at(side * 0.56 - 0.35, -1.3, roll=-side * 9, yaw=12):
            ice.block(s, 0.98, 1.1, 1)
    with s.at(-0.35, -0.45, -0.6, roll=-42):
        s.tube([(0, 0, 0), (0, 1.15, 0)], [0.008, 0.05, 0.065, 0.065], replace(STEEL, colour="#8894a4"))
        lathe(s, [(0.07, 1.05), (0.14, 1.08), (0.15, 1.3)], BRASS)
        grip = [(0.15, 1.3), (0.22, 1.38), (0.17, 1.52), (0.26, 1.9), (0.25, 2.15), (0, 2.28)]
        lathe(s, grip, replace(CHERRY, shine=0.8), True)
    wayside.burst(s, (-0.35, -0.3, -0.5), 1.1, 12, GLINT)
    ice.shards(
        s, np.array([(-1.2, 0.3, 0), (-0.8, 0.7, 0), (-0.3, 0.6, 0), (0.9, -0.1, 0), (1.2, -0.6, 0)]), 0.24, BLUES[2:5]
    )
    ice.shards(s, s.rng.normal((0.6, -1.27, -0.7), (0.5, 0, 0.1), (6, 3)), 0.14)
    return market.reward(s, facing(0.3, 0.8))
