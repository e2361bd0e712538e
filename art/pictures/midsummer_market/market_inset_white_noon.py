"""Inset: three white suns, joined by a halo, over frozen roofs."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle, ring, slab
from art.props import market, wayside
from art.props import market_ice as ice
from art.props.market_ice import GLINT, Market
from art.props.station import facing


def picture() -> Array:
    s = Market(29)
    market.terrace(s, -2.3, 0, 0.12, 11, 0.15)
    with s.at(0, 0.2, 1.1):
        for radius, tint in ((1.44, "#f0b0c8"), (1.39, "#f0f4ff"), (1.34, "#90c8f8")):
            ring(s, radius, 0.026, Paint(tint, glow=0.9, ink=0))
        wayside.streak(s, [(-2.6, 0, 0.1), (2.6, 0, 0.1)], 0.03, GLINT)
        wayside.streak(s, [(0, -1.7, 0.1), (0, 1.7, 0.1)], 0.03, GLINT)
        for x, size in ((-1.39, 0.3), (0, 0.56), (1.39, 0.3)):
            with s.at(x, 0, -0.1, scale=size):
                for i, (dx, dy) in enumerate(circle(1, 16)):
                    ice.icicle(s, (dx * 0.9, dy * 0.9, 0.1), 0.6 + 0.4 * (i % 2), 0.13, (dx, dy, 0))
                slab(s, circle(1), -0.1, 0, Paint("#b8dcfc", glow=0.9))
                s.flat(circle(0.8), Paint("#f4f8ff", glow=1, ink=0.3), -0.12)
    return market.hazard(s, facing(0, 0, 7), air=market.sky("violet"))
