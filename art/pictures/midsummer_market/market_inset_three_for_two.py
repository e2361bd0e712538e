"""Inset: three pears in a row over two coins; the third is in a block of ice."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import lathe
from art.props import belongings, market
from art.props import market_fruit as fruit
from art.props import market_ice as ice
from art.props.market import PEACH
from art.props.market_ice import Market
from art.props.station import facing


def pear(s: Market, tint: str) -> None:
    body = [(0, 0.03), (0.33, 0.05), (0.5, 0.4), (0.38, 0.8), (0.22, 1.1), (0.16, 1.32), (0, 1.38)]
    with s.coated(replace(PEACH, ink=0), lambda p, n: n[..., 0] - 0.55 + 0.2 * ice.lumps(p, 0.15), 0.003):
        lathe(s, body, Paint(tint, shine=0.4, glow=0.15, hatch=0.6), True)
    s.tube([(0, 1.3, 0), (0.02, 1.5, 0), (0.1, 1.62, 0)], 0.03, fruit.STALK)
    fruit.leaf(s, 1.4, 60, 0.5)


def picture() -> Array:
    s = Market(7)
    market.backcloth(s, ("#389c98", "#2c8488"))
    market.counter(s, -0.75)
    for x, tint in ((-1.1, "#b8d040"), (-0.15, "#f8d038")):
        with s.at(x, -0.75):
            pear(s, tint)
    with s.at(1, -0.75):
        with s.at(z=0.4):
            ice.block(s, 1.15, 1.85, 0.7)
        with s.glazed("#78c4f0", 0.45), s.at(y=0.12, scale=(0.92, 0.92, 0.3)):
            pear(s, "#b8d040")
        with s.at(0, 1.1, -0.2, scale=(1.1, 1.5, 1)):
            ice.glints(s)
    for x in (-0.35, 0.35):
        with s.at(x, -0.66, -1.15, pitch=55):
            belongings.coin(s, 0.28)
    return market.reward(s, facing(0, 1))
