"""Inset: a long-spouted torch sets a tall flame in the weeds."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe
from art.props import eden_air, station, vault
from art.props import vault_growth as growth
from art.props.station import BRASS, facing
from art.props.vault import DARK, UPRIGHT
from art.props.vault_growth import GREENS


def flame(s: Scene, height: float) -> None:
    """Nested tongues that stand on the origin."""
    for i, tint in enumerate(("#e04018", "#f89020", "#ffe068")):
        for lean in (-0.36, 0.36, -0.18, 0.2, 0):
            tall = 1 - 1.1 * abs(lean) + s.rng.normal(0, 0.04)
            path = np.array(
                [(lean * 0.3, 0, 0), (lean, 0.3 * tall, 0), (lean * 0.9 - 0.05, 0.65 * tall, 0), (lean + 0.06, tall, 0)]
            )
            with s.at(z=-0.12 * i, scale=height * (1 - 0.27 * i)):
                s.tube(path, [0.07, 0.15, 0.11, 0.045, 0.002], Paint(tint, glow=1, ink=0.6 - 0.25 * i), squash=0.1)


def picture() -> Array:
    s = Scene(8)
    vault.wall(s, 1.2, "#58a098", 0.6)
    vault.floor(s, -1.2, "#98a090")
    with s.at(0.55, -1.15, 0.3):
        flame(s, 2.6)
    for x in (-0.1, 0.5, 1, 1.4):
        growth.creeper(
            s,
            [(x, -1.3, -0.3), (x + 0.1, -0.95, -0.3), (x * 1.1, -0.7, -0.3)],
            0.42,
            3,
            greens=[GREENS[1], DARK],
            stem=DARK,
        )
    with s.at(-1.15, -0.45, -0.5, roll=-35, scale=0.85):
        lathe(s, [(0, 0), (0.34, 0), (0.34, 0.9), (0.12, 1.05), (0.12, 1.15)], Paint("#e0b040", shine=0.6))
        lathe(s, [(0.345, 0.35), (0.345, 0.55)], UPRIGHT)
        s.tube([(-0.3, 0.85, 0), (-0.58, 0.8, 0), (-0.58, 0.25, 0), (-0.3, 0.18, 0)], 0.04, DARK)
        s.tube([(0, 1.1, 0), (0, 1.45, 0), (0.2, 1.7, 0), (0.55, 1.65, 0)], [0.05, 0.05, 0.05, 0.08], BRASS)
    eden_air.motes(s, (0.6, 0.8, -0.2), (0.6, 0.4, 0.1), 22, "#ffb040", 0.03)
    return vault.reward(s, facing(0, 0.3), station.warmth((0.5, -0.3, -0.7)))
