"""Inset: cardboard boxes of folded clothes, in a sunny hall."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import keepings, sets
from art.props.answers_moods import SEED
from art.props.sets import OVER
from art.props.trilogy_moods import GOLD


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, "#70482c", 1.4, paper=0.34)
    with s.at(0.7, 0, 0.65, yaw=14):
        keepings.carton(s, 1.1, 0.8, 0.8)
        with s.at(0.03, 0.8, 0, yaw=-16):
            keepings.carton(s, 0.85, 0.6, 0.7)
    with s.at(-0.35, 0, -0.3, yaw=-14):
        keepings.carton(s, 1.25, 0.68, 0.9, open_=True)
        for i, tint in enumerate(("#d8d8e0", "#405888", "#c890b0", "#78a8d8")):
            wool = Paint(tint, wear=0.5, glow=0.15)
            s.tube(
                [(-0.5, 0.76 + 0.13 * i, 0), (0.5, 0.76 + 0.13 * i, 0)],
                [0.33, 0.4, 0.4, 0.4, 0.4, 0.33],
                wool,
                squash=0.24,
                folds=0.015,
                sides=20,
            )
        sleeve = [(-0.15, 1.2, -0.2), (-0.22, 1.08, -0.46), (-0.28, 0.7, -0.52), (-0.25, 0.3, -0.52)]
        s.tube(sleeve, [0.15, 0.12, 0.1], wool, squash=0.4, folds=0.1)
        s.tube([sleeve[-1], (-0.25, 0.2, -0.52)], 0.085, wool, squash=0.4)
        for side in (-1, 1):
            s.ball((side * 0.11, 1.25, 0.14), (0.12, 0.025, 0.12), keepings.WHITE)
        for z in (-0.26, -0.14, -0.02):
            s.ball((0.02, 1.24, z), (0.03, 0.02, 0.03), keepings.WHITE, 5)
    return GOLD.paint(s, replace(OVER, target=(-0.05, 0.68, 0)), dim=1.25).image
