"""Inset: a pink van with a giant cone on its roof, iced to the road; its notes hang with icicles."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle, lathe, rounded, slab, stroke
from art.props import market
from art.props import market_ice as ice
from art.props.market import CANVAS, LEMON, MINT
from art.props.market_ice import SNOW, Market
from art.props.station import AMBER, PANE, SOOT, STEEL, WOOD, facing

PINK, GLASS = Paint("#ff84a8", glow=0.3, shine=0.4), Paint("#284878", shine=0.8)


def van(s: Market) -> None:
    """Standing on the origin, facing -x."""
    slab(s, rounded(3, 0.7, 0.2) + (0, 0.58), -0.55, 0.55, PINK)
    s.prism([(-1.05, 0.9), (1.48, 0.9), (1.48, 1.55), (1.35, 1.68), (-0.6, 1.68), (-0.75, 1.55)], -0.53, 0.53, CANVAS)
    s.flat([(-0.9, 1), (-0.35, 1), (-0.35, 1.5), (-0.68, 1.5)], GLASS, -0.54)
    s.rect(-0.1, 0.98, 1.35, 0.52, PANE, -0.54)
    with s.at(0.57, 1.55, -0.75):
        market.awning(s, 1.5, 0.22, MINT)
    s.box((0, 0.75, 0), (3.02, 0.08, 1.12), MINT)
    s.box((-1.53, 0.35, 0), (0.14, 0.12, 1.2), STEEL)
    for z in (-0.4, 0.4):
        s.ball((-1.5, 0.66, z), 0.13, AMBER)
    for x in (-0.9, 0.9):
        with s.at(x, 0.28, -0.6):
            slab(s, circle(0.31), 0, 0.2, SOOT)
            s.ball((0, 0, 0), (0.16, 0.16, 0.06), CANVAS)
    s.ball((0.4, 1.68, 0), (1.1, 0.1, 0.6), SNOW)
    ice.icicles(s, [(-1.4, 0.3, -0.58), (1.4, 0.3, -0.58)], 22, 0.35)
    ice.icicles(s, [(-0.2, 1.45, -0.76), (1.35, 1.45, -0.76)], 12, 0.4)


def cone(s: Market) -> None:
    lathe(s, [(0.03, 0), (0.3, 0.75)], Paint("#f0a848"))
    for turn in np.linspace(0, 2 * np.pi, 8, endpoint=False):
        t = np.linspace(0.05, 1, 10)
        for twist in (-2, 2):
            r = 0.04 + 0.27 * t
            s.line(np.column_stack([r * np.cos(turn + twist * t), 0.75 * t, r * np.sin(turn + twist * t)]), 0.7)
    for level in range(4):
        s.ball((0, 0.82 + 0.15 * level, 0), (0.38 - 0.09 * level, 0.13, 0.38 - 0.09 * level), replace(CANVAS, glow=0.4))
    s.tube([(0.1, 0.95, -0.1), (0.42, 1.3, -0.15)], 0.055, WOOD)


def picture() -> Array:
    s = Market(23)
    market.snowfield(s, -1.15)
    with s.at(0.1, -1.15, 0.4, yaw=-22, scale=0.95):
        van(s)
        with s.at(0.45, 1.6, roll=-14):
            cone(s)
    note = replace(LEMON, glow=0.8)
    for x, y in ((-0.45, 1.1), (-0.95, 0.85), (-1.42, 0.45)):
        s.ball((x, y, 0), (0.13, 0.1, 0.04), note)
        stroke(s, [(x + 0.1, y), (x + 0.1, y + 0.42), (x + 0.24, y + 0.3)], 0.05, replace(note, ink=0))
        ice.icicle(s, (x, y - 0.07, 0), 0.15 - 0.2 * x)
    return market.hazard(s, facing(0, 0.3, 6))
