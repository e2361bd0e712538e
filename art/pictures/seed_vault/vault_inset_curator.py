"""Inset: a hooded woman in round spectacles holds up one seedling in her tweezers."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import STEEL, facing
from art.props.vault import DARK, ICE, QUICK, UPRIGHT, ZINC


def picture() -> Array:
    s = Scene(25)
    vault.shelves(s, -2.6, 2.4)
    with s.at(-0.3, 0.2, 1.5):
        vault.tunnel(s, 1.6, vault.COLD)
    parka = Paint("#d04028", wear=0.8)
    with s.at(-0.45, 0, 0, roll=-5):
        s.tube([(0, -2.2, 0.2), (0, -0.1, 0.2)], [1, 1, 0.95, 0.85, 0.35], parka, squash=0.55, folds=0.05, sides=28)
        s.tube([(0.05, -0.3, -0.2), (0.08, -0.8, -0.33), (0.08, -1.9, -0.38)], 0.025, STEEL)
        with s.at(-0.35, -0.95, -0.36):
            vault.label(s, 0.36, 0.26, UPRIGHT)
        with s.at(0, 0.42, 0, yaw=-18):
            s.ball((0, 0.05, 0.1), (0.68, 0.76, 0.55), parka, 14)
            s.ball((0, -0.02, -0.35), (0.4, 0.5, 0.22), vault.SKIN, 14)
            s.tube([(0, 0.06, -0.55), (0, -0.13, -0.63)], [0.025, 0.05], vault.SKIN)
            s.line([(-0.1, -0.28, -0.55), (0, -0.26, -0.56), (0.1, -0.28, -0.55)], 1.6)
            for side in (-1, 1):
                parting = [(0, 0.42, -0.5), (side * 0.22, 0.33, -0.52), (side * 0.38, 0.05, -0.47)]
                s.tube(parting, [0.06, 0.1, 0.04], ZINC, ridges=0.3)
            for x, y in circle(1, 260):
                start = np.array((x * 0.46, y * 0.54, -0.48))
                s.tube(
                    [start, start + s.rng.normal((x * 0.17, y * 0.17, -0.03), 0.05)],
                    [0.05, 0.01],
                    Paint("#d8c098", ink=0.2),
                    sides=5,
                )
            for x in (-0.15, 0.15):
                with s.at(x, 0.05, -0.6):
                    s.flat(circle(0.11, 20), ICE)
                    ring(s, 0.12, 0.016, DARK)
            s.tube([(-0.45, -0.5, -0.3), (0, -0.68, -0.5), (0.45, -0.5, -0.3)], 0.13, UPRIGHT, folds=0.15)
    s.tube([(0.2, -0.65, 0.1), (0.75, -1.3, -0.2), (1.05, -0.7, -0.5)], [0.3, 0.2], parka, folds=0.1, sides=16)
    s.ball((1.07, -0.5, -0.55), (0.2, 0.26, 0.17), UPRIGHT)
    for side in (-1, 1):
        s.tube([(1.05, -0.5, -0.72), (1 + side * 0.08, -0.15, -0.65), (0.95, 0.2, -0.6)], [0.035, 0.015], STEEL)
    with s.at(0.95, 0.1, -0.6):
        growth.seedling(s, 0.72, 2, QUICK)
    return vault.hazard(s, facing(0, -0.2, 4))
