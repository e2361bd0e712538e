"""Inset: a torch beam thickens into a yellow cloud of spiked grains."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe
from art.props import eden_air, vault, wayside
from art.props.station import STEEL, facing


def picture() -> Array:
    s = Scene(14)
    vault.wall(s, 1.4, "#303c40")
    with s.at(-0.85, -0.55, 0, roll=-58):
        lathe(s, [(0, -0.95), (0.17, -0.95), (0.17, -0.3), (0.32, -0.1)], Paint("#d83828", shine=0.6))
        lathe(s, [(0.33, -0.1), (0.33, 0.06)], STEEL)
        s.box((-0.17, -0.5, -0.05), (0.1, 0.18, 0.12), STEEL)
        for i, tint in enumerate(("#b08820", "#e8c030", "#fcf090")):
            near, far = 0.3 - 0.08 * i, 1.5 - 0.42 * i
            s.flat(
                [(-near, 0.06), (near, 0.06), (far, 3.2), (-far, 3.2)],
                Paint(tint, glow=0.9, ink=0, wear=1.5),
                0.1 - 0.01 * i,
            )
        dust = Paint("#f8d030", glow=0.45, ink=0.35, hatch=0.5)
        wayside.puffs(s, [(-0.9, 2.1, 0), (0, 2.4, 0), (1, 2.1, 0)], [0.36, 0.45, 0.36], dust, 50)
        eden_air.motes(s, (0, 1.4, -0.2), (0.55, 0.5, 0.1), 90, "#ffe060", 0.022)
    for x, y, size in ((0.15, 0.15, 0.2), (0.95, -0.5, 0.25), (0.05, 0.95, 0.16), (0.85, 0.55, 0.3)):
        with s.at(x, y, -0.7, scale=size):
            grain = Paint("#e88818", glow=0.2, wear=0.4)
            s.ball((0, 0, 0), 1, grain)
            for ray in np.vstack([np.insert(circle(1, 12), 2, 0, 1), np.insert(circle(0.6, 6), 2, -0.8, 1)]):
                s.tube([ray * 0.9, ray * 1.45], [0.16, 0.01], grain, sides=5)
    return vault.hazard(s, facing(0, 0))
