"""Inset: three labelled jars of seed stand square on a steel bench, under a strip light."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe
from art.props import vault
from art.props.station import STEEL, TEAL, facing
from art.props.vault import CRATES, ICE, STRIP, UPRIGHT


def picture() -> Array:
    s = Scene(7)
    vault.bright_wall(s, 1)
    s.box((0, -0.88, 0), (3.1, 0.14, 1.4), STEEL)
    for x in (-0.72, 0.72):
        s.box((x, -1.2, 0), (1.4, 0.48, 1.2), TEAL)
        s.box((x, -1.17, -0.63), (0.45, 0.06, 0.06), STEEL)
        s.box((x * 1.85, -1.9, -0.5), (0.12, 1, 0.12), STEEL)
    s.box((0, 1.22, 0), (2.6, 0.16, 0.5), UPRIGHT)
    s.tube([(-1.15, 1.08, -0.2), (1.15, 1.08, -0.2)], 0.07, STRIP)
    for x, tint in ((-0.95, "#c84830"), (0, "#f0c040"), (0.95, "#70b040")):
        with s.at(x, -0.81, -0.05):
            lathe(s, [(0.38, 0), (0.38, 0.92)], Paint(tint))
            lathe(s, [(0.39, 0.92), (0.39, 1.12), (0.29, 1.26)], ICE)
            lathe(s, [(0.33, 1.26), (0.33, 1.42), (0, 1.42)], CRATES[1])
            for y in np.arange(0.07, 0.95, 0.12):
                vault.seeds(s, np.insert(circle(0.36, 11, 180, 360), 1, y, 1), 0.07, Paint(tint, ink=0.6, shine=0.5))
            with s.at(0, 0.48, -0.42):
                vault.label(s, 0.44, 0.34, UPRIGHT)
    return vault.reward(s, facing(0, 0.6))
