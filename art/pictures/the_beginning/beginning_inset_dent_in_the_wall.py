"""Inset: a cracked dent beside the light switch, with the laths showing through."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, stroke
from art.props import keepings
from art.props.answers_archive import IRON, OAK, SOOT, WALNUT
from art.props.answers_moods import SEED
from art.props.belongings import CREAM
from art.props.sets import FRONT
from art.props.trilogy_moods import HOT


def picture() -> Array:
    s = Scene(SEED)
    turn = np.linspace(0, 2 * np.pi, 34, endpoint=False)[:, None]
    reach = 1 + 0.14 * np.sin(2 * turn + 0.3) + 0.09 * np.sin(3 * turn + 2) + s.rng.normal(0, 0.045, turn.shape)
    edge = circle(0.46, 34) * reach * (1.2, 0.85)
    bitten = 0.72 + 0.18 * np.sin(turn + 0.6) + s.rng.normal(0, 0.05, turn.shape)
    with s.at(-0.35, 1):
        s.frame(edge * 1.1, edge * 16, 0.1, 0.12, Paint("#b06040", ink=0, wear=0.6))
        s.frame(edge * bitten, edge * 1.12, 0.095, 0.16, Paint("#e0ccb0", ink=0, wear=1.6))
        s.line(np.insert(np.vstack([edge, edge[:1]]) * 1.12, 2, 0.09, 1), 0.9)
        s.rect(-1, -1, 2, 2, SOOT, 0.4)
        for y in np.arange(-0.45, 0.5, 0.17):
            s.box((0, y, 0.2), (1.6, 0.13, 0.03), replace(OAK, glow=0.15))
        for start in edge[[3, 10, 18, 27]]:
            run = np.cumsum([start * 1.08, *s.rng.normal(start * 0.17, 0.04, (6, 2))], 0)
            for i in range(6):
                stroke(s, run[i : i + 2], 0.028 - 0.004 * i, Paint("#301814", ink=0), 0.09)
    s.box((0.78, 0.95, 0.07), (0.52, 0.56, 0.07), keepings.WHITE, 0.05)
    with s.at(0.78, 0.95, 0.03, pitch=16):
        s.box((0, 0, 0), (0.14, 0.26, 0.1), CREAM, 0.02)
    for x in (0.6, 0.96):
        s.ball((x, 0.95, 0.03), 0.025, IRON, 5)
    s.box((0, 0.1, 0.06), (7, 0.14, 0.1), OAK)
    s.box((0, -0.6, 0.07), (7, 1.3, 0.04), WALNUT)
    return HOT.paint(s, FRONT, dim=0.8).image
