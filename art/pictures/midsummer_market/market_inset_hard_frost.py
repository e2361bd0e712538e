"""Inset: a frozen strawberry strikes the cobbles, and rings."""

from dataclasses import replace

from art.paintkit import flora
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, spline
from art.paintkit.shapes import circle, lathe
from art.props import market, wayside
from art.props import market_ice as ice
from art.props.market import CHERRY, LEAF, LEMON
from art.props.market_ice import GLINT, RIME, Market
from art.props.station import facing

PROFILE = ((0, 0), (0.3, 0.16), (0.72, 0.8), (0.92, 1.4), (0.7, 1.85), (0, 1.92))


def strawberry(s: Market) -> None:
    """Standing on its tip."""
    with s.rimed(0.62, 0.12, 0.2, (-1, 0.45, 0)):
        lathe(s, PROFILE, Paint("#e81c38", shine=1, glow=0.2, hatch=0.5, wear=0.4), True, 60)
    for row, (radius, y) in enumerate(spline(PROFILE, 14)[2:11]):
        for x, z in circle(radius, int(radius * 15) + 2, row * 47, row * 47 + 360):
            s.ball((x, y, z), (0.03, 0.05, 0.03), replace(LEMON, ink=0.4, glow=0.5), 5)
    for turn in range(0, 360, 45):
        with s.at(0, 1.98, yaw=turn), s.at(pitch=55 + 50 * (90 < turn < 270)):
            flora.leaf(s, 0.9, replace(LEAF, glow=0.4), 0.1, 0)
    s.tube([(0, 1.9, 0), (0.03, 2.2, 0), (0.18, 2.4, 0)], 0.06, LEAF)


def picture() -> Array:
    s = Market(28)
    market.cobbles(s, -1.15, "#6c68a0")
    with s.at(-0.25, -1.12, roll=-16):
        strawberry(s)
    for start in (-30, 150):
        market.sound(s, (0.05, 0.05, 0), (1.15, 1.38, 1.6), start, start + 55)
    wayside.burst(s, (-0.25, -1.1, -0.3), 0.9, 12, GLINT)
    ice.shards(s, s.rng.normal((-0.2, -1, -0.5), (0.7, 0.08, 0.2), (12, 3)), 0.12, (CHERRY, RIME))
    return market.hazard(s, facing(0, 0.7, 4), air=market.sky("violet"), fog="#34246c")
