"""Keepsake: a jar of red jam under a blue cloth cover."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import answers_things as things
from art.props import keepsakes
from art.props.belongings import CREAM


def picture() -> Array:
    s = Scene(27)
    lathe(
        s,
        [(0.55, 0), (0.74, 0.12), (0.76, 0.7), (0.74, 1.25), (0.58, 1.5)],
        Paint("#b82438", shine=1.2, glow=0.2),
        smooth=True,
    )
    t, a = np.meshgrid(np.linspace(0, 1, 16), np.linspace(0, 2 * np.pi, 100), indexing="ij")
    r = np.interp(t, (0, 0.4, 0.65, 1), (0.01, 0.64, 0.62, 0.88)) + 0.2 * (t - 0.65).clip(0) * np.sin(13 * a)
    y = np.interp(t, (0, 0.4, 0.65, 1), (1.9, 1.85, 1.6, 1.34))
    s.surface(np.stack([r * np.cos(a), y, r * np.sin(a)], -1), Paint("#5888d0"))
    with s.at(y=1.61, pitch=90):
        ring(s, 0.64, 0.04, things.ROPE)
    a, y = np.meshgrid(np.linspace(4, 5.4, 12), (0.35, 1.0))
    s.surface(np.stack([0.78 * np.cos(a), y, 0.78 * np.sin(a)], -1), CREAM)
    for x, v in ((-0.11, 0.62), (0.11, 0.62), (0, 0.78)):
        s.ball((x, v, -0.78), (0.11, 0.11, 0.04), Paint("#b82438"))
    return keepsakes.still_life(s, 0.95)
