"""Inset: a parasol and a radio stick out of a drift; the radio is still playing."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.shapes import circle, rounded, slab, stroke
from art.props import market
from art.props import market_ice as ice
from art.props.market import CANVAS, CHERRY, LEMON
from art.props.market_ice import SNOW, Market
from art.props.station import BRASS, PANE, SOOT, STEEL, facing


def picture() -> Array:
    s = Market(20)
    market.snowfield(s, -1.4)
    ice.drift(s, (-0.5, -1.4, 0.7), (2.1, 1.5, 1.2))
    ice.drift(s, (0.7, -1.4, -0.6), (1.5, 0.62, 0.7))
    with s.rimed(0.9, 0.04), s.at(-0.9, 0.6, 0.7, roll=24, pitch=-12, scale=0.95):
        market.parasol(s, LEMON)
    with s.at(0.45, -0.5, -0.45, roll=-16, yaw=12):
        slab(s, rounded(1.35, 0.9, 0.14), 0, 0.35, replace(CHERRY, shine=0.5))
        with s.at(-0.28, 0.03, -0.01):
            s.flat(circle(0.29), CANVAS)
            for y in np.linspace(-0.2, 0.2, 5):
                stroke(s, [(-np.sqrt(0.07 - y * y), y), (np.sqrt(0.07 - y * y), y)], 0.035, SOOT, -0.01)
        s.rect(0.12, 0.1, 0.44, 0.2, PANE, -0.01)
        for x in (0.22, 0.46):
            s.ball((x, -0.08, 0), 0.08, BRASS, 6)
        s.ball((-0.1, 0.46, 0.15), (0.55, 0.1, 0.24), SNOW)
        s.tube([(0.5, 0.4, 0.1), (0.1, 1.5, 0.1)], 0.025, STEEL)
    market.sound(s, (0.75, 0.6, -0.3), (0.3, 0.52, 0.74), -45, 65, replace(LEMON, glow=1, ink=0))
    ice.snowfall(s, 50)
    return market.hazard(s, facing(0, 0.4, 5))
