"""Inset: a pan of split chestnuts over a roaring brazier."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle, lathe
from art.props import market, station
from art.props.market_ice import Market
from art.props.station import AMBER, IRON, WOOD, facing


def chestnut(s: Market) -> None:
    with s.at(scale=(1, 1, 0.75)):
        shell = [(0, -0.8), (0.8, -0.62), (1, 0), (0.6, 0.62), (0.15, 0.92), (0, 1.15)]
        lathe(s, shell, Paint("#a84820", shine=1, wear=0.4, hatch=0.6), True, 20)
    for size in ((0.6, 0.15, 0.2), (0.17, 0.5, 0.2)):
        s.ball((0, 0.02, -0.62), size, Paint("#ffd878", glow=0.5, ink=0.6), 7)


def picture() -> Array:
    s = Market(2)
    market.backcloth(s, ("#f4ecd0", "#58bcac"))
    with s.at(-0.15, -0.25):
        market.flames(s, (0, 0, 0.8), 1.05, 2.1, 6)
        lathe(s, [(0.7, -1.9), (0.95, -0.5), (1.02, -0.5), (1.02, -0.4), (0, -0.4)], IRON)
        for y in (-0.75, -1.1):
            for x, z in circle(1 + 0.18 * (y + 0.15), 14):
                s.ball((x, y, z), (0.075, 0.1, 0.075), AMBER, 6)
        lathe(s, [(0, -0.15), (0.95, -0.15), (1.2, 0.15), (1.24, 0.15)], Paint("#485058", shine=0.6))
        s.tube([(1.15, 0.1, -0.2), (1.5, 0.22, -0.3)], 0.05, IRON)
        s.tube([(1.45, 0.2, -0.29), (2.3, 0.5, -0.5)], 0.11, WOOD)
        for x, y, z in (*((x, 0.2, z) for x, z in circle(0.75, 8)), (-0.35, 0.55, 0), (0.3, 0.55, -0.1), (0, 0.9, 0.3)):
            with s.at(x, y, z, roll=s.rng.normal(0, 25), pitch=20, scale=0.32):
                chestnut(s)
    return market.reward(s, facing(0, 1.7), station.warmth((0, -0.7, -1.4), 0.6))
