"""Inset: a thick door stands open on shelves of bright jars."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import lathe, rounded
from art.props import belongings, market, wayside
from art.props import market_ice as ice
from art.props.market import BERRY, CANVAS, CHERRY, LEAF, LEMON, MINT, PEACH
from art.props.market_ice import BLUES, SNOW, Market
from art.props.station import BRASS, STEEL, facing


def jar(s: Market, filling: Paint) -> None:
    lathe(s, [(0.19, 0), (0.21, 0.05), (0.21, 0.38), (0.15, 0.46)], replace(filling, glow=0.55), sides=16)
    lathe(s, [(0.21, 0.41), (0.17, 0.53), (0, 0.54)], CANVAS, sides=16)
    s.rect(-0.1, 0.12, 0.2, 0.16, CANVAS, -0.215)


def picture() -> Array:
    s = Market(8)
    wall = [(-4, -1.25, -3, 3), (0.75, 4, -3, 3), (-1.25, 0.75, 1.3, 3)]
    s.rects(wall, Paint("#f0d088", wear=1.5))
    s.rect(-3, -3, 5, 6, BLUES[1], 0.9)
    market.counter(s, -1.45, MINT)
    with s.at(-0.25, -0.1):
        s.frame(rounded(2, 2.8, 0.1), rounded(2.3, 3.1, 0.2), -0.12, 0.05, replace(STEEL, ink=0.6))
        for row, y in enumerate((-1.1, -0.35, 0.4)):
            s.box((0, y - 0.04, 0.4), (2.2, 0.08, 0.6), SNOW)
            for i in range(4):
                with s.at(0.47 * i - 0.7, y, 0.3):
                    jar(s, (CHERRY, LEMON, LEAF, PEACH, BERRY)[(i + 2 * row) % 5])
        ice.icicles(s, [(-0.95, 1.42, -0.1), (0.95, 1.42, -0.1)], 15, 0.55)
    with s.at(0.85, -0.1, -0.1, yaw=48):
        s.box((0.75, 0, 0), (1.5, 2.8, 0.28), MINT, 0.08)
        for y in (-0.9, 0.9):
            s.box((0.3, y, -0.16), (0.75, 0.18, 0.06), BRASS, 0.05)
        with s.at(0.7, 0, -0.25, scale=0.4):
            belongings.wheel(s, BRASS, BRASS, 5)
    wayside.puffs(s, [(0.2, -1.35, -0.2), (-0.6, -1.35, -0.6), (-1.5, -1.25, -0.7)], [0.12, 0.2], SNOW, 36)
    return market.reward(s, facing(-0.3, 0.2))
