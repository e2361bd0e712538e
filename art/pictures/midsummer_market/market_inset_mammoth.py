"""Inset: a mammoth lifts one melon in its trunk."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import market
from art.props import market_fruit as fruit
from art.props import market_ice as ice
from art.props.eden_clay import Limb, melt
from art.props.market_ice import Market
from art.props.station import SOOT, facing

WOOL = tuple(Paint(tint, ink=0.45, hatch=0.7, wear=0.5) for tint in ("#a85c30", "#8c4828", "#c47838"))
IVORY = Paint("#fcf0d0", glow=0.3, shine=0.4, hatch=0.4)


def mammoth(s: Market) -> None:
    """Standing on the origin, facing -x."""
    limbs = [
        Limb([(0, 1.55, 0), (0.6, 1.35, 0), (1.1, 1.15, 0)], [0.75, 0.72, 0.6], thin=0.85),
        Limb([(-0.6, 2.1, 0), (-0.72, 1.65, 0)], [0.36, 0.46], 0.1),
        *(Limb([(x, 1.1, z), (x - z / 4, 0.1, z)], [0.33, 0.22, 0.25]) for x in (0, 1.15) for z in (-0.3, 0.35)),
    ]
    tris, normals = melt(limbs, 0.05)
    with s.rimed(0.8, 0.06, 0.3):
        s.skin((tris, normals), WOOL[:1])
    for i in s.rng.choice(len(tris), 900):
        root, out = tris[i, 0], normals[i, 0]
        if root[1] > 0.45 and (root[0] > -0.25 or root[1] > 2.15) and out[1] < 0.65 and out[2] < 0.3:
            lock = [root - out * 0.02, root + out * 0.08 - (0, 0.15, 0), root + out * 0.09 - (-0.04, 0.42, 0)]
            s.tube(lock, [0.04, 0.05, 0.004], WOOL[i % 3], rows=5, sides=4)
    trunk = [
        (-0.9, 1.6, 0),
        (-1.18, 1.15, 0),
        (-1.2, 0.65, -0.1),
        (-1.5, 0.42, -0.2),
        (-1.85, 0.6, -0.2),
        (-1.95, 0.9, -0.2),
    ]
    s.tube(trunk, [0.3, 0.19, 0.14, 0.11, 0.07], WOOL[0], folds=0.08, rows=50, sides=16)
    for z in (-0.35, 0.3):
        tusk = [(-0.8, 1.35, z), (-1.1, 1, z * 1.5), (-1.65, 1.1, z * 1.8), (-1.9, 1.6, z * 1.4), (-1.65, 2, z)]
        s.tube(tusk, [0.1, 0.095, 0.07, 0.01], IVORY)
    s.ball((-0.38, 1.75, -0.55), (0.17, 0.26, 0.07), replace(WOOL[1], ink=1.2))
    s.ball((-0.82, 1.78, -0.41), 0.06, IVORY, 6)
    s.ball((-0.835, 1.78, -0.445), 0.04, SOOT, 6)
    with s.at(-1.58, 0.78, -0.3, roll=70, scale=0.27):
        fruit.melon(s)


def picture() -> Array:
    s = Market(24)
    market.snowfield(s, -1.15)
    market.terrace(s, -1.15, 8, 0.25, 11)
    with s.at(0.3, -1.15, 0.5, yaw=-10, scale=0.92):
        mammoth(s)
    for x in (-1, -0.5):
        with s.at(x, -1, -0.5, roll=85, scale=0.2):
            fruit.melon(s)
    ice.snowfall(s, 40)
    return market.hazard(s, facing(0, 0, -4), air=market.sky("frost"))
