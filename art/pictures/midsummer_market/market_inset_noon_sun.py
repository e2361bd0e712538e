"""Inset: a great sun over snowy roofs, and the icicles that it is melting."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle, slab
from art.props import market
from art.props import market_ice as ice
from art.props.market_ice import ICE, Market
from art.props.station import facing


def picture() -> Array:
    s = Market(1)
    market.terrace(s, -2.5, 0.6, 0.14, 9, 0.05)
    with s.at(0, 0.15, 1):
        for turn in range(0, 360, 24):
            with s.at(roll=turn + 5):
                t = np.linspace(0, 1, 20)
                middle, half = 0.07 * np.sin(8 * t), 0.19 * (1.01 - t)
                ray = [np.column_stack([middle + side * half, 0.85 + 0.85 * t, 0.1 + 0 * t]) for side in (-1, 1)]
                s.surface(np.stack(ray, 1), Paint(("#f87820", "#f8a428", "#f05828")[turn // 24 % 3], glow=0.85))
        for i, tint in enumerate(("#f8a020", "#ffc838", "#ffe070")):
            slab(s, circle(1 - 0.17 * i, 48), -0.01 * i - 0.02, 0, Paint(tint, glow=0.9, ink=1.2 - 0.45 * i, wear=1.5))
    for side in (-1, 1):
        ice.icicles(s, [(side * 0.95, 1.75, 0), (side * 1.7, 1.65, 0)], 6, 1.2)
        s.ball((side * 1.45, 0.2, 0), (0.045, 0.08, 0.045), ICE)
    return market.reward(s, facing(0, 0))
