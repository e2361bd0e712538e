"""Keepsake: a glass marble with an amber twist inside."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import keepsakes


def picture() -> Array:
    s = Scene(24)
    s.ball((0, 0.95, 0), 0.95, Paint("#287c84", shine=1.2, wear=0.3, glow=0.25, core="#58b8b0", hatch=0.3), 28)
    with s.at(0, 0.95, 0, pitch=15, roll=-30):
        y = np.linspace(-0.85, 0.85, 14)
        for shift, tint in ((-0.16, "#e85820"), (0, "#ffc040"), (0.16, "#fff0d0")):
            x = 0.27 * np.sin(y * 3.7) + shift * np.cos(y * 1.8)
            vane = np.column_stack([x, y, -np.sqrt(0.9 - x * x - y * y)])
            s.tube(vane, [0.01, 0.08, 0.1, 0.08, 0.01], Paint(tint, glow=0.6, ink=0.4, wear=0.3), squash=0.3)
    s.ball((-0.42, 1.5, -0.68), (0.12, 0.1, 0.05), Paint("#ffffff", glow=1.2, ink=0))
    return keepsakes.still_life(s, 0.95)
