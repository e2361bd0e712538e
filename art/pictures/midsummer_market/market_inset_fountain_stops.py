"""Inset: a tiered fountain whose jets have frozen in the air."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle, lathe
from art.props import market
from art.props import market_ice as ice
from art.props.market_ice import BLUES, ICE, SNOW, Market
from art.props.station import facing


def picture() -> Array:
    s = Market(15)
    market.terrace(s, -1.6, 5, 0.3, dusk=0.7)
    market.cobbles(s, -1.6)
    stone = Paint("#e0a078", wear=1.5)
    with s.at(y=-1.6):
        lathe(s, [(1.55, 0), (1.5, 0.35), (1.62, 0.4), (1.62, 0.5), (1.4, 0.5)], stone)
        lathe(s, [(1.4, 0.45), (0, 0.45)], BLUES[2])
        lathe(s, [(0.4, 0.4), (0.18, 0.65), (0.2, 0.9), (0.65, 1.1), (0.8, 1.35)], stone, True)
        lathe(s, [(0.8, 1.35), (0.2, 1.36)], SNOW)
        lathe(s, [(0.2, 1.35), (0.1, 1.6), (0.2, 1.75), (0.1, 1.9)], stone, True)
        for x, z in circle(0.8, 26):
            ice.icicle(s, (x, 1.34, z), s.rng.uniform(0.15, 0.6))
        for turn in (0, 35, -40, 180, 145, 220, 75, 110):
            with s.at(yaw=turn, scale=(s.rng.uniform(0.9, 1.1), s.rng.uniform(0.97, 1.03), 1)):
                jet = [(0, 1.85, 0), (0.2, 2.5, 0), (0.65, 2.8, 0), (1.15, 2.45, 0), (1.4, 1.7, 0)]
                s.tube(jet, [0.04, 0.06, 0.09, 0.08, 0.01], ICE, folds=0.15)
                ice.icicles(s, jet[2:4], 4, 0.45)
                s.ball((1.44, 1.5, 0), (0.04, 0.07, 0.04), ICE, 6)
        ice.icicle(s, (0, 1.9, 0), 1.3, 0.09, (0, 1, 0))
    ice.sparkle(s, 0.6, 1.25, -0.3, 0.25)
    return market.hazard(s, facing(0, 0.5, -6), air=market.sky("plum"))
