"""Inset: three fish and a slice of lemon lie on crushed ice."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import rounded
from art.props import market
from art.props import market_fruit as fruit
from art.props import market_ice as ice
from art.props.market import CANVAS, LEMON
from art.props.market_ice import BLUES, Market
from art.props.station import SOOT, facing


def fish(s: Market, back: str) -> None:
    """Three units long, with its head towards -x."""
    scales, fin = Paint("#dce4e8", shine=1, hatch=0.5, wear=0.5), Paint(back, hatch=0.6)
    with s.coated(replace(fin, ink=0, shine=0.7), lambda _, n: n[..., 1] - 0.12, 0.004), s.at(scale=(1, 1, 0.45)):
        s.tube([(-1.4, 0, 0), (0, 0.04, 0), (1.05, 0, 0)], [0.03, 0.32, 0.42, 0.38, 0.24, 0.08], scales, sides=28)
    for side in (-1, 1):
        s.prism([(0.95, 0), (1.55, side * 0.45), (1.3, 0)], -0.02, 0.02, fin)
    s.prism([(-0.4, 0.35), (-0.1, 0.65), (0.45, 0.27)], -0.02, 0.02, fin)
    s.flat([(-0.6, -0.08), (-0.15, -0.06), (-0.25, -0.26)], fin, -0.21)
    s.line([(-0.8, 0.3, -0.12), (-0.68, 0.05, -0.2), (-0.8, -0.28, -0.13)], 1.3)
    s.line([(-1.38, -0.01, -0.05), (-1.12, -0.1, -0.13)], 1.3)
    for x in np.linspace(-0.5, 0.5, 8):
        s.line([(x, 0.3, -0.15), (x + 0.06, 0.2, -0.19), (x, 0.08, -0.21)], 1.2)
    s.ball((-1.02, 0.07, -0.13), (0.11, 0.11, 0.04), LEMON)
    s.ball((-1.02, 0.07, -0.16), (0.06, 0.06, 0.03), SOOT)


def picture() -> Array:
    s = Market(21)
    s.rect(-4, -4, 8, 8, Paint("#202840"), 1)
    s.box((0, 0, 0.6), (3.3, 2.8, 0.3), BLUES[0])
    s.frame(rounded(3.2, 2.7, 0.1), rounded(3.5, 3, 0.2), 0.2, 0.7, CANVAS)
    ice.shards(s, s.rng.uniform((-1.5, -1.25, 0.35), (1.5, 1.25, 0.42), (260, 3)), 0.15, BLUES[:4])
    for x, y, size, back in ((0.1, 0.85, -0.8, "#30a090"), (0, 0, 1.08, "#f05838"), (-0.3, -0.85, -0.75, "#30a090")):
        with s.at(x, y, 0.1 - 0.2 * (size > 1), scale=(size, abs(size), abs(size))):
            fish(s, back)
    with s.at(1.1, -0.9, 0, scale=0.36):
        fruit.lemon_slice(s)
    return market.hazard(s, facing(0, -1, -12))
