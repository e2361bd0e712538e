"""Inset: three long pods, one split on its purple beans, under scarlet flowers."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, spline
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import GRAIN
from art.props.vault_growth import GREENS


def pod(s: Scene, split: bool) -> None:
    """Hanging from the origin."""
    path = [(0, 0, 0), (-0.1, -0.6, 0), (-0.05, -1.3, 0), (0.25, -2, 0)]
    girth = np.array([0.03, 0.15, 0.2, 0.17, 0.21, 0.17, 0.2, 0.15, 0.02])
    s.tube(path, girth * (1 + 0.5 * split), GREENS[3], squash=0.4, sides=16)
    s.line(spline(path, 20) - (0, 0, 0.09))
    if split:
        s.tube(np.array(path) - (0, 0, 0.09), girth * 1.1, Paint("#e8f4b8"), squash=0.25, sides=16)
        for point in spline(path, 8)[1:-1]:
            s.ball(point - (0, 0, 0.16), (0.125, 0.15, 0.09), Paint("#a83878", shine=0.9, wear=2))


def picture() -> Array:
    s = Scene(3)
    vault.bright_wall(s, 0.6, "#f0e4b8")
    for x, lean in ((-1.5, 0.6), (1.5, -0.5)):
        s.tube([(x, -2, 0.4), (x + lean, 2, 0.4)], 0.06, GRAIN)
    growth.creeper(s, [(-1.9, 0.5, 0.1), (-0.9, 1.15, 0.1), (0.2, 1.1, 0.1), (1.4, 1.2, 0.1)], 0.7, 8)
    for x, z, roll, split in ((-0.45, -0.1, -22, False), (0, -0.35, 0, True), (0.45, -0.1, 24, False)):
        with s.at(x, 1.02, z, roll=roll, scale=1.1):
            pod(s, split)
    for x, y in ((-1.15, 0.7), (-0.85, 0.95), (-1.25, 0.3), (1.05, 0.85), (1.3, 0.55)):
        with s.at(x, y, -0.4):
            growth.blossom(s, 0.21, Paint("#f03820", glow=0.3))
    return vault.reward(s, facing(0, 0))
