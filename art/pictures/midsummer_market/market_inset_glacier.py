"""Inset: a glacier fills the street between two houses, and waits at a red light."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import rounded, slab
from art.props import market, station
from art.props import market_ice as ice
from art.props.market import CANVAS, LEMON
from art.props.market_ice import SNOW, Market
from art.props.station import SOOT


def picture() -> Array:
    s = Market(16)
    station.ground(s, "#485068")
    with s.at(z=5):
        ice.glacier(s, -7, 8, 12.5, 1.6, 4)
    ice.shards(s, s.rng.normal((0, 0.2, 3.2), (2, 0.05, 0.3), (20, 3)), 0.4)
    for side in (-1, 1):
        with s.glazed("#281c40", 0.4, 0), s.at(side * 5.5, 0, 2.5, yaw=side * 50, roll=-side * 7):
            market.house(s, 4, 2, market.RENDERS[side + 1], True)
    for x in np.arange(-4, 4, 1.1):
        s.box((x, 0, 0.3), (0.6, 0.02, 2), CANVAS)
    with s.at(1.5, 0, -1.5):
        for i in range(5):
            s.tube([(0, i * 0.5, 0), (0, i * 0.5 + 0.5, 0)], 0.1, (SOOT, LEMON)[i % 2])
        slab(s, rounded(1.15, 2.7, 0.25) + (0, 3.7), 0, 0.1, LEMON)
        slab(s, rounded(0.95, 2.5, 0.2) + (0, 3.7), -0.2, 0, SOOT)
        for y, lens in (
            (4.5, Paint("#ff1420", glow=1.05)),
            (3.7, Paint("#70501c")),
            (2.9, Paint("#1c5840")),
        ):
            s.ball((0, y, -0.2), (0.35, 0.35, 0.15), lens)
        s.ball((0, 5.05, -0.05), (0.6, 0.17, 0.3), SNOW)
    return market.hazard(s, Camera((-0.5, 2, -11), (0, 3.9, 0), 44, 5), station.warning((1, 4.5, 3), 1.1))
