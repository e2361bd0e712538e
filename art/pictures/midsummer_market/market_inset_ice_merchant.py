"""Inset: a man in an apron sits with his head in his hands, on a stack of unsold ice."""

import numpy as np

from art.paintkit import figure
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import ring
from art.props import market
from art.props import market_ice as ice
from art.props.eden_air import Sun
from art.props.market import CANVAS, CHERRY
from art.props.market_ice import Market
from art.props.station import STEEL, facing

RUINED = figure.Pose(((-0.08, 1.0, 0.47), (0.08, 1.0, 0.47)), ((-0.16, 0.09, 0.4), (0.16, 0.09, 0.3)), 0.56, 42, 25)


def picture() -> Array:
    s = Market(33)
    market.snowfield(s, -1.35)
    for x, level in ((0.95, 0), (1.9, 0), (1.3, 1), (2.2, 1), (1.55, 2)):
        with s.at(x, -1.35 + 0.8 * level, 0.6, yaw=s.rng.normal(10, 6)):
            ice.block(s, 0.9, 0.78, 0.9)
    with s.at(0.25, -1.35, -0.4):
        ice.block(s, 0.9, 0.8, 0.9)
        with s.at(-0.1, yaw=-105, scale=1.8):
            figure.person(s, RUINED, CANVAS, Paint("#4c60a0"), "#e0a080", "#c8c4c0", cap=True)
            s.tube([(0, 0.62, 0.08), (0, 0.62, 0.4), (0, 0.3, 0.48)], 0.2, CHERRY, squash=0.3, folds=0.1)
    with s.at(-1.2, -0.75, 0, roll=-8):  # his tongs, stuck in the snow
        for side in (-1, 1):
            arm = np.array([(-0.15, 0.6, 0), (0, 0.25, 0), (0.3, -0.1, 0), (0.3, -0.4, 0), (0.1, -0.6, 0)]) * (
                side,
                1,
                1,
            )
            s.tube(arm, [0.04, 0.05, 0.015], STEEL)
            with s.at(-side * 0.19, 0.7):
                ring(s, 0.1, 0.03, STEEL)
    ice.snowfall(s, 70)
    return market.hazard(s, facing(0, 0.2, 5), air=market.sky("plum", Sun(0.33, 0.33, 0.22, "#f88850", 0.85)))
