"""Inset: hailstones as big as plums fall into a grocer's scales."""

from dataclasses import replace

from art.paintkit.camera import Vec
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle, lathe, ring, stroke
from art.props import market, wayside
from art.props.market import CANVAS, CHERRY
from art.props.market_ice import GLINT, Market
from art.props.station import BRASS, SOOT, facing


def stone(s: Market, centre: Vec, radius: float) -> None:
    wayside.boulder(s, centre, (radius,) * 3, Paint("#c8e8fc", glow=0.35, shine=0.8, hatch=0.3, wear=0.3, ink=0.8), 22)


def picture() -> Array:
    s = Market(13)
    market.counter(s, -1.55, Paint("#584050"))
    s.prism([(-0.85, -1.55), (0.85, -1.55), (0.55, -0.35), (-0.55, -0.35)], -0.35, 0.35, replace(CHERRY, shine=0.6))
    with s.at(0, -0.92, -0.37):
        s.flat(circle(0.45), replace(CANVAS, glow=0.5))
        ring(s, 0.46, 0.04, BRASS)
        for ray in circle(1, 12):
            stroke(s, [ray * 0.32, ray * 0.39], 0.025, SOOT, -0.01)
        stroke(s, [(0, 0), (0.28, -0.18)], 0.05, CHERRY, -0.02)
    lathe(s, [(0.1, -0.35), (0.6, -0.24), (1, -0.02), (1.15, 0.2)], BRASS, True)
    for x, y, z, radius in (
        (-0.6, 0.25, -0.2, 0.32),
        (0.05, 0.25, -0.5, 0.33),
        (0.62, 0.27, -0.1, 0.34),
        (-0.1, 0.62, 0.1, 0.42),
    ):
        stone(s, (x, y, z), radius)
    for x, y, radius in (
        (0.85, 1.05, 0.26),
        (-1.05, 1, 0.18),
        (1.4, -0.45, 0.14),
        (-1.35, -0.4, 0.11),
        (-0.4, 1.4, 0.1),
        (1.2, -1.4, 0.2),
        (-1.25, -1.42, 0.15),
    ):
        stone(s, (x, y, 0), radius)
        for side in (-0.6, 0.5):
            wayside.streak(s, [(x + side * radius, y, 0.3), (x + side * radius + 0.45, y + 1.1, 0.3)], 0.018, GLINT)
    return market.hazard(s, facing(0.3, 0.6, 7))
