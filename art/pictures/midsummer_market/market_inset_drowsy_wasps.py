"""Inset: two wasps with frosted wings trudge along a slice of melon."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, spline
from art.paintkit.shapes import lathe
from art.props import market
from art.props import market_fruit as fruit
from art.props.market_ice import BLUES, Market
from art.props.station import STEEL, facing

YELLOW, BLACK = Paint("#ffcc20", glow=0.2, shine=0.5, hatch=0.4, wear=0.4), Paint("#30242c", shine=0.7)


def wasp(s: Market) -> None:
    """Standing on the origin and facing +x, with its feelers drooping."""
    with s.at(-0.2, 0.62, roll=105):
        profile = spline([(0.05, 0), (0.3, 0.2), (0.36, 0.55), (0.22, 0.95), (0.02, 1.2)], 15)
        for band in range(7):
            lathe(s, profile[2 * band : 2 * band + 3], BLACK if band % 2 else YELLOW, True, 20)
        s.tube([(0, 1.15, 0), (0, 1.45, 0)], [0.035, 0.003], STEEL)
    s.ball((0.1, 0.66, 0), (0.34, 0.28, 0.27), BLACK)
    s.ball((0.24, 0.7, -0.05), (0.1, 0.25, 0.24), YELLOW)
    s.ball((0.58, 0.5, 0), (0.19, 0.25, 0.22), YELLOW)
    s.ball((0.6, 0.55, -0.15), (0.1, 0.16, 0.1), BLACK)
    for z, reach in ((-0.1, 0), (0.1, 0.1)):
        s.tube(
            [(0.65, 0.7, z), (0.85 + reach, 0.85, z), (1.02 + reach, 0.65, z), (1.05 + reach, 0.35, z)], 0.022, YELLOW
        )
        for x in (-0.6, 0.05, 0.5):
            knee = (0.1 + x * 0.7 + reach, 0.38, z * 3)
            s.tube([(0.1 + x * 0.2, 0.5, z), knee], 0.04, YELLOW)
            s.tube([knee, (x + reach, 0, z * 1.5)], [0.035, 0.018], YELLOW)
        with s.at(0.1, 0.88, z * 2, roll=-18 - reach * 220):
            s.ball((-0.6, 0, 0), (0.65, 0.16, 0.015), BLUES[4], 12)
            for y in (-0.08, 0, 0.08):
                s.line([(0, 0, -0.02), (-0.6, y, -0.02), (-1.1, y * 0.6, -0.02)], 0.7)


def picture() -> Array:
    s = Market(10)
    market.backcloth(s, ("#38548c", "#2c4070"))
    with s.at(0, -0.5, roll=5):
        with s.rimed(0.8, 0.05), s.at(scale=(1.75, 1.15, 1.6)):
            fruit.melon_slice(s)
        with s.at(0.2, 0, -0.1, scale=1.15):
            wasp(s)
    with s.at(1.05, 1.05, 1.2, roll=-30, scale=(-0.55, 0.55, 0.55)):
        wasp(s)
    return market.hazard(s, facing(0, 0.4, -5))
