"""Inset: a torn pennant hangs over the wake, which runs back to nothing."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.eden_clay import Garden
from art.props.ferry_gear import ORANGE, WHITE
from art.props.station import BRASS


def picture() -> Array:
    s, camera = Garden(29), Camera((0, 4, -4), (0, 3.2, 2), 42, -7)
    night.sea(s, camera, tints=night.INKY, span=38)
    for side in (-1, -0.3, 0.3, 1):
        gear.surf(
            s, [(side * 2.6, 0, 4), (side * 2.3 + 1, 0, 11), (side * 1.6 + 3.5, 0, 22), (side + 5, 0, 46)], 0.2, 150
        )
    gear.railing(s, [(-3, 1.75, -0.3), (0, 1.75, 0.3), (3, 1.75, -0.3)], 9)
    with s.at(-0.7, 2.45, 0, scale=0.52):
        gear.lifebuoy(s)
    s.tube([(-1.3, 1.5, 0.3), (-1.05, 4.65, 0.6)], 0.04, WHITE)
    s.ball((-1.05, 4.65, 0.6), 0.08, BRASS)
    t, down = np.meshgrid(np.linspace(0, 1, 30), np.linspace(-0.5, 0.5, 19))
    t = t * (1 - 0.25 * s.rng.random((19, 1)))
    y = 4.1 - 0.9 * down * (1 - 0.7 * t) - 0.25 * t**2 + 0.09 * np.sin(9 * t)
    pennant = np.stack([-1.1 - 0.08 * down + 2.5 * t, y, 0.55 + 0.16 * np.sin(10 * t + 3 * down)], -1)
    s.surface(pennant[:, :3], WHITE)
    s.surface(pennant[:, 2:], ORANGE)
    air = night.sky(night.BLACK, (0.65, 0.33, 0.3, "#685898"))
    return night.hazard(s, camera, night.glow((-0.5, 3.2, -1), 1.2), air=air, fog="#302c50")
