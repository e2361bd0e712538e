"""Inset: her wardrobe standing open on dresses and a few empty hangers."""

from dataclasses import replace

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import house, keepings, sets
from art.props.answers_archive import BRASS, OAK
from art.props.answers_moods import SEED
from art.props.belongings import CREAM
from art.props.sets import FRONT
from art.props.trilogy_moods import GOLD


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, "#68482c", 0.9, paper=0.34)
    with s.at(y=1.05):
        s.rect(-0.9, -0.95, 1.8, 1.9, Paint("#281c18"), 0.7)
        s.frame(chamfer(1.7, 1.8, 0.001), chamfer(1.9, 2.05, 0.001), 0, 0.75, OAK)
    s.box((0, 2.1, 0.3), (2.1, 0.1, 0.9), OAK)
    for side in (-1, 1):
        with s.at(side * 0.92, 0.1, 0, scale=(-side, 1, 1)), s.at(yaw=122):
            house.door(s, OAK, 0.85, 1.9)
    s.tube([(-0.9, 1.86, 0.2), (0.9, 1.86, 0.2)], 0.02, BRASS)
    for i, tint in enumerate(("#5880b8", "#e8d8b0", "#d86870", "", "")):
        with s.at(-0.58 + 0.29 * i, 1.66, 0.2, yaw=42, scale=0.85):
            keepings.hanger(s)
            if tint:
                keepings.hanging(s, Paint(tint, wear=0.5, glow=0.25), 1.55 - 0.08 * i, 0.16)
                s.tube([(0, -0.62, 0), (0, -0.68, 0)], 0.31, CREAM, squash=0.42, sides=18)
    return GOLD.paint(s, replace(FRONT, target=(0, 1.12, 0)), Lamp((0.3, 1.5, -0.4), "#ffe0b0", 1.5, 0.7), side=1).image
