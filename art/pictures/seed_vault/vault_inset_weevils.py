"""Inset: a long-snouted weevil stands over a bored grain."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import station, vault
from art.props.station import facing
from art.props.vault import DARK, GRAIN


def weevil(s: Scene) -> None:
    """Standing on the origin, facing +x."""
    shell, limb = Paint("#a04828", shine=0.9, wear=0.8), Paint("#58301c", shine=0.5)
    s.ball((-0.4, 0.62, 0), (0.7, 0.42, 0.42), shell, 16)
    t = np.linspace(0.25, 2.9, 14)
    for a in np.linspace(-0.5, 1.4, 7):
        s.line(
            np.column_stack(
                [-0.4 + 0.7 * np.cos(t), 0.62 + 0.43 * np.sin(t) * np.sin(a), -0.43 * np.sin(t) * np.cos(a)]
            ),
            1.2,
        )
    s.ball((0.4, 0.68, 0), (0.36, 0.3, 0.3), shell)
    s.ball((0.76, 0.68, 0), 0.18, limb)
    s.tube([(0.85, 0.68, 0), (1.2, 0.55, 0), (1.4, 0.15, 0)], [0.09, 0.05, 0.055], limb)
    s.ball((0.8, 0.73, -0.15), 0.07, station.AMBER, 6)
    for z in (-1, 1):
        feeler = [(1.1, 0.6, 0), (1.1 + 0.08 * z, 0.98, z * 0.2), (1.42, 1.05 + 0.12 * z, z * 0.25)]
        s.tube(feeler, 0.02, limb, rows=3, sides=5)
        s.ball(feeler[-1], (0.08, 0.045, 0.045), limb, 6)
        for x, reach in ((-0.45, -0.55), (-0.05, -0.1), (0.4, 0.35)):
            knee = (x + reach * 0.6, 0.5, z * 0.62)
            s.tube([(x, 0.42, z * 0.25), knee], [0.05, 0.075], limb)
            s.tube([knee, (x + reach * 0.8, 0.1, z * 0.68), (x + reach * 1.3, -0.02, z * 0.75)], [0.05, 0.025], limb)


def picture() -> Array:
    s = Scene(22)
    vault.wall(s, 2)
    with s.at(0.25, 0, 1.8):
        vault.tunnel(s, 2.2, vault.SPRING)
    with s.at(y=-1.65):
        vault.seeds(s, vault.heap(s, 2.4, 0.9, GRAIN, 130), 0.26)
    with s.at(-0.3, -0.62, -0.5, roll=4, scale=0.98):
        weevil(s)
    s.ball((1.15, -0.72, -0.6), (0.42, 0.25, 0.25), GRAIN)
    s.ball((1.22, -0.6, -0.72), (0.13, 0.11, 0.11), DARK)
    return vault.hazard(s, facing(0, 0.5, 6))
