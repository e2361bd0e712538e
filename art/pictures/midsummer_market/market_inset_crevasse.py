"""Inset: a blue chasm in the snow, with a string of coloured lights far down in it."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, spline
from art.props import market, wayside
from art.props.market_ice import BLUES, SNOW, Market
from art.props.station import STEEL, facing


def picture() -> Array:
    s = Market(31)
    s.rect(-5, -6, 10, 12, Paint("#140c34", glow=0.6), 2.3)
    y = np.linspace(-3.2, 3.2, 19)
    middle = 0.3 * y + 0.12 * np.sin(4 * y)
    for side in (-1, 1):
        lip = middle + side * ((1.12 - 0.17 * y**2).clip(0.04) + s.rng.normal(0, 0.09, len(y)))
        s.surface(np.stack([np.column_stack([x, y, 0 * y]) for x in (lip, lip + side * 7)], 1), SNOW)
        edge = np.column_stack([lip, y, 0 * y])
        s.line(edge - (0, 0, 0.01), 1.5)
        for level, wall in enumerate(BLUES[4::-1]):
            below = edge + (0, 0, 0.4)
            below[:, 0] += (middle - edge[:, 0]) * s.rng.uniform(0.02, 0.16, len(y))
            for i in range(len(y) - 1):
                s.surface(np.stack([edge[i : i + 2], below[i : i + 2]]), replace(wall, glow=0.7 - 0.08 * level))
            edge = below
        for at in range(4, 16, 2):
            wayside.crack(s, (lip[at], y[at], -0.01), (side * 0.12, 0.02, 0))
    line = spline([(-0.75, -1.3, 1.5), (0.15, -0.75, 1.5), (-0.25, 0.3, 1.5), (0.55, 0.75, 1.5), (0.6, 1.6, 1.5)], 12)
    s.tube(line, 0.018, STEEL)
    for i, point in enumerate(line):
        s.ball(
            point - (0, 0.08, 0.1),
            (0.09, 0.11, 0.09),
            Paint(("#ffc030", "#ff4050", "#50f090")[i % 3], glow=1.5, core="#fff0c0", ink=0.3),
        )
    with s.at(-1.25, 0.65, -0.05, pitch=-55, roll=15, scale=1.8):
        market.boater(s)
    return market.hazard(s, facing(0, 0, 8))
