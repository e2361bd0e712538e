"""Inset: red-handled shears, open on a twig just above its bud."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import BRASS, STEEL, facing
from art.props.vault import DARK
from art.props.vault_growth import BARK, FRESH, GREENS, LANCE, OVAL


def picture() -> Array:
    s = Scene(6)
    vault.bright_wall(s, 0.45, "#68b8b0")
    s.tube([(1.15, -1.9, 0), (0.85, -0.4, 0), (0.72, 0.5, 0), (0.35, 1.8, 0)], [0.12, 0.085], BARK, ridges=0.2)
    with s.at(0.92, -0.45, -0.1, roll=-35):
        s.tube([(0, 0, 0), (0, 0.6, 0)], [0.06, 0.16, 0.13, 0.01], Paint("#f08898", shine=0.4))
        for roll in (-50, 10):
            with s.at(z=-0.12 if roll > 0 else 0, roll=roll - 30):
                growth.leaf(s, 0.4 if roll > 0 else 0.7, FRESH, LANCE, 3)
    with s.at(0.55, 1.05, 0, roll=-65):
        growth.leaf(s, 0.85, GREENS[0], OVAL)
    with s.at(0, 0.08, -0.25, roll=22):
        for side, z in ((1, -0.08), (-1, 0.02)):
            with s.at(z=z, scale=(1, side, 1)):
                with s.at(roll=24):
                    blade = [
                        (-0.2, -0.1),
                        (0.3, -0.1),
                        (1.25, -0.06),
                        (1.02, 0.17),
                        (0.7, 0.3),
                        (0.3, 0.32),
                        (-0.1, 0.2),
                    ]
                    s.prism(np.array(blade) * (1, 0.85 + 0.35 * side), 0, 0.07, STEEL)
                    s.line([(0.3, 0.02, -0.01), (1.15, 0, -0.01)])
                s.tube([(0, 0, 0.04), (-0.45, -0.28, 0.04)], 0.1, STEEL)
                grip = [(-0.38, -0.24, 0), (-0.8, -0.45, 0), (-1.25, -0.47, 0), (-1.55, -0.56, 0)]
                s.tube(grip, [0.12, 0.15, 0.13, 0.1], Paint("#e82828", shine=0.6, wear=0.5), sides=14)
        with s.at(x=-0.62):
            s.tube(growth.helix(-0.3, 0.3, 0.08, 6), 0.02, DARK, sides=5)
        s.ball((0, 0, -0.1), (0.14, 0.14, 0.06), BRASS)
    return vault.reward(s, facing(0, 0))
