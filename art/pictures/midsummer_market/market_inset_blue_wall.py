"""Inset: a stall, its bunting and its customers stand inside a wall of ice, before one small figure."""

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.props import market, wayside
from art.props import market_ice as ice
from art.props.market import CHERRY, LEMON, PEACH
from art.props.market_ice import GLINT, Market
from art.props.station import SOOT


def picture() -> Array:
    s = Market(32)
    market.snowfield(s, 0)
    with s.at(z=2.6), s.glazed("#2070c0", 0.45, 0.5):
        ice.glacier(s, -4, 4, 8, 0.9, 1)
    with s.glazed("#48a8e8", 0.42, 0.5), s.at(0, 0.75, 1, scale=(1, 1, 0.45)):
        market.stall(s, CHERRY, (CHERRY, LEMON, PEACH))
        market.bunting(s, market.swag((-3, 4.1, 0), (3, 4.1, 0), 0.4, 12), 0.45)
        with s.at(1.1, 0, -1.2, yaw=-50):
            market.shopper(s, LEMON, figure.REACH)
    with s.at(z=0.2):
        ice.glacier(s, -3, 3, 0.95, 0.45, 1)
    for x, y, dx, dy in ((-2, 4.2, 0.25, -0.3), (2, 3.9, -0.2, -0.25), (-2, 1.4, 0.25, 0.15), (0.6, 4.8, -0.1, -0.3)):
        wayside.crack(s, (x, y, -0.1), (dx, dy, 0), 1.2)
    for side in (-1, 1):
        for x, height, z in ((2.55, 5.6, 0.1), (2.2, 2, -0.5)):
            ice.serac(s, (side * x, 0, z), 0.6, height)
    with s.at(0, 2.6, -0.1, scale=4):
        wayside.streak(s, [(-0.5, -0.1, 0), (0.05, 0.5, 0)], 0.014, GLINT)
        wayside.streak(s, [(-0.5, 0.1, 0), (-0.2, 0.43, 0)], 0.007, GLINT)
        wayside.streak(s, [(0.1, -0.5, 0), (0.5, -0.07, 0)], 0.009, GLINT)
    ice.icicles(s, [(-2.6, 5, -0.2), (2.6, 5, -0.2)], 30, 1.3)
    with s.at(-0.75, 0, -1.3, scale=0.85):
        figure.person(s, figure.STAND, SOOT, SOOT)
        figure.coat(s, SOOT)
    return market.hazard(s, Camera((0, 1.6, -8), (0, 2.25, 0), 37, -4), air=market.sky("violet"))
