"""Inset: a great pot of tomato soup steams under an awning, with a ladle in it."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle, lathe, ring
from art.props import belongings, market
from art.props import market_ice as ice
from art.props.market import CHERRY, COBALT, LEAF, MINT, PEACH
from art.props.market_ice import Market
from art.props.station import STEEL, WOOD, facing


def picture() -> Array:
    s = Market(19)
    market.backcloth(s, ("#303058", "#242444"))
    market.counter(s, -1.3, WOOD)
    with s.at(0, 1.75, -0.2):
        market.awning(s, 4.4, 1.5, MINT)
    ice.icicles(s, [(-2, 1.45, -0.15), (2, 1.45, -0.15)], 20, 0.6)
    enamel = Paint("#f8e8c8", shine=0.6)
    with s.at(-0.1, -1.3):
        lathe(s, [(0.75, 0), (1, 0.3), (1.05, 0.8), (1, 1.3)], enamel, True)
        lathe(s, [(1.055, 0.6), (1.06, 0.82)], COBALT)
        lathe(s, [(1, 1.22), (0, 1.22)], Paint("#f04820", glow=0.6, hatch=0.3))
        with s.at(y=1.3, pitch=90):
            ring(s, 1.02, 0.06, COBALT)
        for x, z in s.rng.normal(0, 0.35, (9, 2)):
            s.ball((x, 1.22, z), 0.08, PEACH, 6)
        for side in (-1, 1):
            with s.at(side * 1.12, 1, pitch=60):
                ring(s, 0.22, 0.05, COBALT)
        s.tube([(0.4, 1.15, 0), (1, 2, 0.1), (1.2, 2.2, 0.1), (1.35, 2.05, 0.1)], 0.055, STEEL)
        for x in (-0.5, 0):
            belongings.steam(s, (x, 1.3, 0), 1.15)
    for x, z in ((1.15, -0.8), (-1.25, -0.85)):
        s.ball((x, -1.07, z), (0.3, 0.25, 0.3), replace(CHERRY, shine=1))
        for spike, depth in circle(0.2, 5):
            s.tube([(x, -0.8, z), (x + spike, -0.85, z + depth)], [0.04, 0.01], LEAF)
    return market.hazard(s, facing(0, 1.9, -6))
