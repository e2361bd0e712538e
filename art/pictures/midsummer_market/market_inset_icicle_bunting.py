"""Inset: red and white pennants, each drawn out into a blade of ice."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.props import market
from art.props import market_ice as ice
from art.props.market import CANVAS, CHERRY
from art.props.market_ice import SNOW, Market
from art.props.station import facing


def picture() -> Array:
    s = Market(17)
    market.terrace(s, -4, 4, 0.3)
    for line, drop in (
        (market.swag((-2.25, 1.2, 0), (2.25, 0.85, 0), 0.3, 6), 1.15),
        (market.swag((-3, 2, 2), (3, 2.6, 2), 0.2, 12), 0.45),
    ):
        for tip in market.bunting(s, line, drop, (replace(CHERRY, glow=0.3), replace(CANVAS, glow=0.3))):
            length = drop * s.rng.uniform(0.9, 1.25)
            ice.icicle(s, tip + (0, drop * 0.3, 0), length, 0.11 * drop**0.4)
        s.tube(line + (0, 0.03, 0), 0.05 * drop, SNOW, folds=0.4, rows=60)
        ice.icicles(s, line - (0, 0, 0.05), 24, drop * 0.35)
    ice.sparkle(s, 0.85, -0.85, -0.3, 0.3)
    return market.hazard(s, facing(0, -0.3, 5))
