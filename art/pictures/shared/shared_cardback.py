"""Cardback: the Door as a brass-ringed emblem on dark leather."""

import numpy as np

from art.paintkit.light import Lamp
from art.paintkit.paper import Array, blur
from art.paintkit.scene import Paint, Scene
from art.props import threshold, tooling, wayside
from art.props.traveller import BRASS
from art.props.wayside import STONE

SEED = 42
RING = 1.62


def build() -> Scene:
    s = Scene(SEED)
    tooling.binding(s, Paint("#24383c", wear=1.2, hatch=0.3), 0.26)
    turn = np.linspace(0, 2 * np.pi, 49)
    circle = np.column_stack([np.cos(turn), np.sin(turn), turn * 0])
    s.flat(circle[:-1, :2] * RING, Paint("#1c1428", glow=0.8, wear=0.5), -0.02)
    for radius, thickness in ((RING, 0.06), (RING + 0.16, 0.022)):
        s.tube(circle * radius - (0, 0, 0.06), thickness, BRASS)
    for roll, length in ((0, 2.55), (180, 2.55), (32, 2.25), (-32, 2.25), (148, 2.25), (212, 2.25)):
        with s.at(roll=roll):  # compass points
            for side, metal in ((-1, BRASS), (1, Paint("#8c6428"))):
                s.prism([(0, RING + 0.17), (side * (length - 1.9) * 0.32, RING + 0.17), (0, length)], -0.06, 0, metal)
    for ray in circle[:-1:2]:
        wayside.streak(
            s, [ray * 0.9 - (0, 0, 0.04), ray * 1.5 - (0, 0, 0.04)], 0.016, Paint("#7448c8", glow=0.9, ink=0)
        )
    with s.at(0, -0.92, -0.5):
        threshold.door(s, 0.46, 1.72)
        for i in range(2):
            s.box((0, -0.07 - 0.15 * i, -0.1), (1.5 + 0.3 * i, 0.14, 0.5), STONE, 0.02)
    return s


def picture() -> Array:
    image = tooling.paint_card(build(), SEED, Lamp((0, 0, -1.4), "#a468ff", 1.2, 1))
    return tooling.cut_out(blur(image, 0.5))
