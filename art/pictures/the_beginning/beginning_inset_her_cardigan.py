"""Inset: her green cardigan, over the newel post."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import house, keepings, sets, ward
from art.props.answers_archive import SOOT
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import RAIN


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, sets.SLATE, 1.6, "#484c58", 0.34)
    with s.at(-0.15, 0, 0.9, yaw=90, scale=(-1.5, 1.5, 1.5)):
        house.stairs(s, 7, carpet=Paint("#585c70"))
    s.box((-0.2, 0.9, 0.28), (0.26, 1.8, 0.26), house.GLOSS)
    s.box((-0.2, 1.84, 0.28), (0.38, 0.09, 0.38), house.GLOSS, 0.02)
    wool = replace(ward.CARDIGAN, colour="#58b068", glow=0.2)
    with s.at(-0.22, 1.62, 0.06, roll=6, scale=1.2):
        keepings.hanging(s, wool, 0.92, 0.02, 0.95)
        s.flat([(-0.11, -0.03), (0, -0.36), (0.11, -0.03)], Paint("#204830"), -0.125)
        s.tube([(0, -0.36, -0.13), (0.01, -0.92, -0.145)], 0.008, SOOT, sides=4)
        for y in np.linspace(-0.4, -0.84, 4):
            s.ball((0.04, y, -0.145), (0.026, 0.026, 0.01), keepings.WHITE, 6)
        for side in (-1, 1):
            s.box((side * 0.18, -0.72, -0.12), (0.15, 0.15, 0.03), wool)
        for x in np.linspace(-0.28, 0.28, 15):
            s.line([(x, -0.84, -0.145), (x, -0.92, -0.145)], 0.6)
    return RAIN.paint(s, replace(FRONT, eye=(-0.6, 1.3, -4.3), target=(0, 1.08, 0))).image
