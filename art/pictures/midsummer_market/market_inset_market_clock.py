"""Inset: the clock tower at ten past two, with icicles on its hands."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import market, wayside
from art.props import market_ice as ice
from art.props.market_ice import GLINT, SNOW, Market


def picture() -> Array:
    s = Market(25)
    with s.rimed(0.62, 0, 0.7):
        market.clock_tower(s, 7, Paint("#fce8b4", glow=0.75))
    for y, length in ((8.65, 1.1), (5.15, 1.9)):
        s.tube([(-2, y + 0.3, -0.25), (2, y + 0.3, -0.25)], 0.2, SNOW, folds=0.3, rows=40)
        ice.icicles(s, [(-1.9, y, -0.4), (1.9, y, -0.4)], 22, length)
        ice.icicles(s, [(1.95, y, -0.3), (1.95, y, 3.4)], 14, length * 1.4)
    ice.icicles(s, [(0.15, 7.03, -0.4), (0.85, 7.45, -0.4)], 5, 0.8)
    ice.icicles(s, [(-0.9, 5.95, -0.42), (0, 5.62, -0.42), (0.9, 5.95, -0.42)], 10, 1)
    wayside.motes(s, (0, 7, -1), (3, 3, 0.5), 70, GLINT, 0.05)
    return market.hazard(s, Camera((4, 4.2, -10), (0.35, 7.3, 0), 37, -9), air=market.sky("plum"))
