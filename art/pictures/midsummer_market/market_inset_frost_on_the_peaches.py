"""Inset: peaches in a crate grow a white fur."""

from art.paintkit.paper import Array
from art.props import market
from art.props import market_fruit as fruit
from art.props import market_ice as ice
from art.props.market_ice import Market
from art.props.station import facing


def picture() -> Array:
    s = Market(9)
    market.backcloth(s, ("#283058", "#1c2040"))
    with s.at(0, -1.6, 0.1):
        market.crate(s, 3.3, 0.75, 1.6)
    for x, y, z, size, roll in ((-1, -0.45, 0.3, 0.66, 25), (1.05, -0.45, 0.3, 0.64, -20), (0, 0.02, -0.25, 0.9, -10)):
        with s.rimed(0.52, 0.13, 0.25, (-0.35, 1, 0)), s.at(x, y, z, roll=roll, scale=size):
            fruit.peach(s)
    with s.at(0.1, 0, -0.3):
        fruit.leaf(s, 0.9, -62, 1.05)
    ice.icicles(s, [(-1.6, -0.95, -0.78), (1.6, -0.95, -0.78)], 16, 0.55)
    for x, y, size in ((-1.1, 0.85, 0.25), (1.25, 0.55, 0.15)):
        ice.sparkle(s, x, y, -0.5, size)
    return market.hazard(s, facing(0, 0.6, 6))
