"""Inset: a thermometer climbs, in a green stain that spreads through the frost."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import rounded, slab
from art.props import station, vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import DARK, ICE, LABEL


def picture() -> Array:
    s = Scene(11)
    vault.wall(s, 0.3, "#8098a8")
    a = np.linspace(0, 2 * np.pi, 160)
    edge = 1 + 0.1 * np.sin(5 * a) + 0.07 * np.sin(9 * a + 1) + 0.04 * np.sin(17 * a)
    runs = 0.5 * np.sin(a).clip(max=0) ** 2 * np.sin(11 * a).clip(0) ** 4
    for i, tint in enumerate(("#243830", "#2c5830", "#4c8830")):
        shape = np.column_stack([1.1 * edge * np.cos(a), (edge * 0.9 + runs) * np.sin(a), 0 * a]) * (1.25 - 0.27 * i)
        s.surface(np.stack([shape * 0.01, shape]) + (0, 0.1, 0.28 - 0.01 * i), Paint(tint, wear=2.5, shine=0.3))
    with s.at(-0.1, 0, 0, roll=-10):
        slab(s, rounded(0.66, 2.3, 0.25), 0, 0.1, LABEL)
        s.tube([(0, -0.7, -0.04), (0, 0.95, -0.04)], 0.06, ICE)
        s.tube([(0, -0.7, -0.07), (0, 0.6, -0.07)], 0.07, station.SIGNAL)
        s.ball((0, -0.78, -0.05), 0.21, station.SIGNAL)
        for i, y in enumerate(np.linspace(-0.45, 0.9, 10)):
            s.rect(0.1, y, 0.1 if i % 3 else 0.18, 0.03, DARK, -0.005)
    for x, y, size in ((0.8, -0.3, 0.15), (-0.9, -0.55, 0.11), (0.55, -1.1, 0.1)):
        vault.drop(s, (x, y, -0.1), size)
    growth.sprouts(s, np.array([(0.75, 0.3, 0.1), (-0.8, 0.1, 0.1)]), 0.55)
    vault.icicles(s, [(-2, 1.6, 0), (2, 1.6, 0)], 40, 0.7)
    return vault.hazard(s, facing(-0.4, 0, 4))
