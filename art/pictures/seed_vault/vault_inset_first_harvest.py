"""Inset: a basket of small apples and a few ears of barley."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import SOIL


def picture() -> Array:
    s = Scene(4)
    vault.bright_wall(s, 1.6)
    vault.floor(s, -1.2, "#b8bca8")
    wicker = Paint("#c88c48", wear=0.8)
    with s.at(y=-1.2):
        lathe(s, [(0.75, 0), (1.1, 0.85), (0, 0.85)], SOIL)
        turn = np.linspace(0, 2 * np.pi, 140)
        for row in range(8):
            r = 0.8 + 0.05 * row + 0.035 * (-1) ** row * np.sin(11 * turn)
            weave = np.column_stack([r * np.cos(turn), np.full(140, 0.06 + row * 0.115), r * np.sin(turn)])
            s.tube(weave, 0.06, wicker, rows=140, sides=6)
    with s.at(0, -0.3, 0.1):
        ring(s, 1.15, 0.06, wicker, 0, 180)
    for x, lean in ((-0.5, -0.45), (-0.2, -0.1), (0.5, 0.45)):
        growth.stalk(s, [(x * 0.5, -0.4, 0.4), (x + lean * 0.3, 0.25, 0.4)], 0.85)
    fruit = [
        (-0.72, -0.2, -0.45),
        (-0.25, -0.2, -0.75),
        (0.28, -0.2, -0.75),
        (0.74, -0.2, -0.4),
        (-0.42, 0.13, -0.25),
        (0.05, 0.2, -0.4),
        (0.5, 0.12, -0.15),
        (1.2, -0.93, -0.75),
    ]
    for i, point in enumerate(fruit):
        with s.at(*point, roll=s.rng.normal(0, 25), pitch=-20):
            growth.apple(s, 0.28, ("#e03828", "#b8d040", "#f07828")[i % 3])
    return vault.reward(s, facing(0, 1.1))
