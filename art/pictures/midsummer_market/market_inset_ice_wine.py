"""Inset: a bunch of frosted grapes hangs beside a golden glass."""

from dataclasses import replace

from art.paintkit import flora
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle, lathe
from art.props import market, wayside
from art.props import market_ice as ice
from art.props.market import PEACH
from art.props.market_ice import BLUES, GLINT, ICE, SNOW, Market
from art.props.station import WOOD, facing


def picture() -> Array:
    s = Market(6)
    market.counter(s, -1.5, SNOW)
    s.tube([(-2, 1.2, 0), (-0.6, 1.35, 0), (0.6, 1.25, 0.2), (2, 1.7, 0.2)], 0.09, WOOD, ridges=0.3)
    s.tube([(-0.55, 1.35, 0), (-0.6, 0.8, 0)], 0.05, WOOD)
    for x, roll in ((-0.8, 110), (-0.4, -95), (-0.6, 20), (0.6, -60)):
        with s.at(x, 1.25, 0, roll=roll):
            flora.leaf(s, 1, replace(PEACH, colour="#e8a030"))
    with s.rimed(0.72, 0.04, 0.12, (-0.7, 0.8, -0.4)):
        for row, count in enumerate((7, 9, 8, 6, 5, 3, 1)):
            for x, z in circle(0.066 * count * (count > 1), count, row * 25, row * 25 + 360):
                grape = Paint(("#7c3094", "#9c3890")[s.rng.integers(2)], shine=0.7, glow=0.15, hatch=0.5, wear=0.4)
                s.ball((x - 0.6, 0.8 - 0.28 * row + s.rng.normal(0, 0.03), z), 0.215, grape, 14)
    ice.icicle(s, (-0.6, -1, 0), 0.4, 0.1)
    with s.at(0.85, -1.5, -0.2):
        lathe(s, [(0.42, 0), (0.1, 0.08), (0.05, 0.3), (0.05, 0.7), (0.12, 0.85)], ICE, True)
        wine = Paint("#f0a020", glow=0.5, core="#ffd050", hatch=0.3)
        lathe(s, [(0.1, 0.83), (0.42, 1.02), (0.52, 1.25), (0.53, 1.45)], wine, True)
        lathe(s, [(0.53, 1.45), (0.52, 1.7), (0.43, 2.05)], replace(BLUES[4], colour="#90d8dc", ink=1), True)
        wayside.streak(s, [(-0.2, 1.1, -0.45), (-0.3, 1.45, -0.48), (-0.25, 1.9, -0.45)], 0.035, GLINT)
    return market.reward(s, facing(0, 0.4))
