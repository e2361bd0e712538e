"""Inset: thorny canes close in an arch over the path."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array, unit
from art.paintkit.scene import Paint, spline
from art.paintkit.shapes import circle
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props.eden_air import LOW, Sun, omen
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(63)
    land.plain(s, Paint("#486444", ink=0))
    plants.grass(s, land.scatter(s, 80, (-2.4, 2.4), (-2, 2)), 0.16, plants.GREENS[1])
    cane = Paint("#8c5c50", shine=0.3)
    for i in range(7):
        arch = np.insert(circle(1, 8, -5, 185) * (1.0, 1.75), 2, i * 0.08, 1) + s.rng.normal(0, 0.14, (8, 3))
        s.tube(arch, 0.045, cane)
        for j, point in enumerate(spline(arch, 18)):
            s.tube(
                [point, point + unit(s.rng.normal(0, (1, 1, 0.2))) * 0.28], [0.045, 0.003], Paint("#d8a078"), sides=4
            )
            if (i + j) % 9 == 0:
                s.ball(point - (0, 0, 0.3), 0.075, plants.SPLIT_RIND)
    for side in (-1, 1):
        plants.foliage(s, (side * 1.5, 0.5, 0.4), (0.5, 0.8, 0.4), plants.DARK_LEAVES[0], 0.12)
    with s.at(y=0.02, pitch=90):
        s.rect(-0.42, -3, 0.84, 20, Paint("#d8ac70", glow=0.3, ink=0.4))
    return omen(s, replace(LOW, eye=(0, 0.45, -6)), sun=Sun(0.5, 0.52, 0.1, power=1.1), low="#f0a050")
