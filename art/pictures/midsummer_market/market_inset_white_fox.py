"""Inset: a white fox steps out from behind a dustbin; the tip of its brush is still red."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle, lathe
from art.props import market, station
from art.props import market_ice as ice
from art.props.eden_clay import Limb, melt
from art.props.market_ice import SNOW, Market
from art.props.station import IRON, SOOT, facing

FUR, RED = Paint("#f4f4f8", glow=0.2, hatch=0.6, wear=0.3), Paint("#f06420", glow=0.25, ink=0.4)


def fox(s: Market) -> None:
    """Standing on the origin, walking towards +x and looking at the eye."""
    limbs = [
        Limb([(-0.55, 0.85, 0), (0, 0.85, 0), (0.45, 0.85, 0)], [0.3, 0.28, 0.34]),
        Limb([(0.5, 0.92, 0), (0.75, 1.25, -0.08)], [0.29, 0.22], 0.1),
        Limb(
            [(0.45, 0.7, -0.12), (0.42, 0.35, -0.12), (0.44, 0.06, -0.12), (0.54, 0.03, -0.12)],
            [0.13, 0.07, 0.05, 0.06],
        ),
        Limb([(0.55, 0.7, 0.1), (0.82, 0.48, 0.1), (0.8, 0.25, 0.1)], [0.12, 0.06, 0.055]),
        Limb(
            [(-0.55, 0.75, -0.12), (-0.55, 0.48, -0.14), (-0.8, 0.3, -0.14), (-0.78, 0.03, -0.14)],
            [0.21, 0.11, 0.055, 0.06],
        ),
        Limb([(-0.45, 0.7, 0.1), (-0.3, 0.45, 0.1), (-0.42, 0.25, 0.1), (-0.28, 0.03, 0.1)], [0.18, 0.09, 0.05, 0.06]),
    ]
    s.skin(melt(limbs, 0.025), [FUR])
    brush = [(-0.7, 0.92, 0), (-1.1, 1, -0.1), (-1.28, 1.4, -0.1), (-1.05, 1.9, -0.1)]
    with s.coated(RED, lambda p, _: p[..., 1] - s.world((0, 1.42, 0))[1] + 0.06 * np.sin(p[..., 0] * 50)):
        s.tube(brush, [0.09, 0.22, 0.28, 0.21, 0.01], FUR, ridges=0.12, sides=40)
    with s.at(0.75, 1.36, -0.2, yaw=-4, scale=1.3):
        head = [Limb([(0, 0.02, 0), (0, -0.08, -0.2), (0.04, -0.19, -0.45)], [0.25, 0.12, 0.045])]
        head += [Limb([(0, 0, 0), (side * 0.38, -0.1, 0.03)], [0.2, 0.02]) for side in (-1, 1)]
        s.skin(melt(head, 0.015), [FUR])
        s.ball((0.04, -0.19, -0.48), 0.048, SOOT, 6)
        for side in (-1, 1):
            s.prism([(side * 0.03, 0.2), (side * 0.29, 0.46), (side * 0.28, 0.06)], -0.03, 0.05, FUR)
            s.flat([(side * 0.11, 0.2), (side * 0.26, 0.37), (side * 0.245, 0.15)], Paint("#583848"), -0.04)
            with s.at(side * 0.115, 0.05, -0.215, roll=side * 25):
                s.ball((0, 0, 0), (0.068, 0.036, 0.03), SOOT, 7)
                s.ball((0, 0, -0.02), (0.028, 0.024, 0.02), Paint("#ffa820", glow=1, ink=0), 6)


def picture() -> Array:
    s = Market(22)
    station.tiles(s, 2, "#483450", Paint("#483450"))
    market.cobbles(s, -1.15)
    with s.at(-0.75, -1.15, 1.2):
        lathe(s, [(0.6, 0), (0.72, 1.8), (0.8, 1.8), (0.8, 1.92)], Paint("#486878", shine=0.4))
        lathe(s, [(0.8, 1.92), (0.6, 2.12), (0, 2.2)], SNOW, True)
        for x, z in circle(1, 18):
            s.tube([(x * 0.62, 0.15, z * 0.62), (x * 0.71, 1.6, z * 0.71)], 0.025, IRON, sides=4)
    with s.at(0.1, -1.15, -0.1, scale=1.05):
        fox(s)
    ice.snowfall(s, 30)
    return market.hazard(s, facing(0, 0.3, 3))
