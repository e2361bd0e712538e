"""Inset: a red kettle sings on a gas ring, and the icicles above it drip."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.shapes import lathe
from art.props import belongings, market, wayside
from art.props import market_ice as ice
from art.props.market import CANVAS, CHERRY
from art.props.market_ice import Market
from art.props.station import IRON, SOOT, STEAM, facing


def picture() -> Array:
    s = Market(5)
    market.backcloth(s, ("#f4ecd0", "#58bcac"), width=0.7)
    market.counter(s, -1.45)
    with s.at(0.2, -1.45):
        lathe(s, [(0.85, 0), (0.8, 0.2), (0.6, 0.26), (0, 0.26)], IRON)
        market.flames(s, (0, 0.22, -0.85), 0.7, 0.55, 7)
        with s.at(y=0.5, scale=1.55):
            belongings.kettle(s, replace(CHERRY, shine=1), SOOT)
            lathe(s, [(0.645, 0.24), (0.642, 0.34)], CANVAS)
    wayside.puffs(
        s, [(-1.35, 0.45, 0), (-1.2, 0.9, 0), (-0.6, 1.4, 0.3)], [0.08, 0.22, 0.36], replace(STEAM, glow=0.6), 40
    )
    ice.icicles(s, [(0.5, 1.85, 0.4), (1.9, 1.85, 0.4)], 9, 1.2)
    return market.reward(s, facing(0, 0.7))
