"""Inset: too many coats, heaped on the banister."""

from dataclasses import replace

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import house, keepings, kin, sets
from art.props.answers_moods import SEED
from art.props.belongings import CREAM
from art.props.sets import FRONT
from art.props.trilogy_moods import SALLOW


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, sets.OCHRE, 1.4, paper=0.34)
    with s.at(-1.15, 0, 0.65, yaw=90, scale=(-1.1, 1.1, 1.25)):
        house.stairs(s, 10)
    coats = ((0.3, "#c8a878"), (-0.05, "#587098"), (-0.4, "#a84030"), (-0.75, "#888890"))
    for i, (x, tint) in enumerate(coats):
        with s.at(x * 0.85, 1.72 + x * 0.5, 0.05 - 0.1 * i, roll=s.rng.normal(0, 4), scale=(0.88, 1, 1)):
            keepings.hanging(s, Paint(tint, wear=0.6), 1.15, 0.08, 0.9)
            for y in (-0.4, -0.6, -0.8):
                s.ball((0.02, y, -0.13), 0.025, CREAM, 5)
    with s.at(-0.7, 1.32, -0.35, roll=14, scale=1.4):
        kin.hat(s)
    return SALLOW.paint(
        s, replace(FRONT, target=(-0.1, 1.1, 0)), Lamp((-0.6, 1.3, -1.4), "#fcf0c0", 1.2, 1.3), side=1
    ).image
