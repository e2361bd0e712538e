"""Inset: three chillies on a string, alight."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import market, wayside
from art.props.market import CANVAS, LEAF
from art.props.market_ice import GLINT, Market
from art.props.station import facing


def pepper(s: Market, tint: str, curl: float) -> None:
    """Hanging from its stalk, at the origin."""
    path = [(0, -0.35, 0), (-0.08 * curl, -1, 0), (0.08 * curl, -1.7, 0), (0.5 * curl, -2.25, 0)]
    skin = Paint(tint, shine=1, glow=0.12, wear=0.3, hatch=0.5)
    s.tube(path, [0.2, 0.32, 0.3, 0.26, 0.2, 0.12, 0.01], skin, folds=0.05, sides=20)
    wayside.streak(s, [(-0.13, -0.6, -0.3), (-0.1 - 0.08 * curl, -1.2, -0.28)], 0.035, GLINT)
    s.tube([(0, -0.52, 0), (0, -0.22, 0)], [0.3, 0.25, 0.06], LEAF, ridges=0.3, sides=24)
    s.tube([(0, -0.3, 0), (0.04, 0, 0), (0.16, 0.2, 0)], 0.055, LEAF)


def picture() -> Array:
    s = Market(4)
    market.backcloth(s, ("#58bcac", "#389c98"))
    market.flames(s, (0, -1.9, 0.8), 1.6, 2.6, 7)
    s.tube(market.swag((-2, 1.5, 0), (2, 1.5, 0), 0.25, 9), 0.03, CANVAS)
    for x, z, roll, tint, curl in (
        (-0.6, 0, -17, "#58b030", -1),
        (0.6, 0, 20, "#f02820", 1),
        (0, -0.4, -2, "#d81428", 0.8),
    ):
        with s.at(x, 1.2, z, roll=roll):
            pepper(s, tint, curl)
    return market.reward(s, facing(0, 0.2))
