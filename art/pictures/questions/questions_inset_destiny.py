"""Inset: the veiled presence, seen through the wired glass of a ward door."""

import numpy as np

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import house, keepings, ward
from art.props.answers_moods import SEED, sky
from art.props.sets import FRONT
from art.props.trilogy_moods import ASH


def picture() -> Array:
    s = Scene(SEED)
    hole = (-0.8, 0.8, 0.02, 1.95)
    house.wall(s, (-4, 4, -2, 4), Paint("#486454"), [hole])
    house.architrave(s, hole, ward.CHROME, 0.09)
    s.box((0, -0.02, 0.04), (1.78, 0.09, 0.2), ward.CHROME)
    s.box((1.15, 0.7, -0.02), (0.24, 0.8, 0.04), ward.CHROME)
    for offset in np.arange(-3, 3, 0.3):
        for slope in (-1, 1):
            s.line([(offset - slope, 0, 0.06), (offset + slope, 2, 0.06)], 0.55)
    with s.at(-0.15, -1.75, 1.6, scale=(1.3, 1.08, 1)):
        keepings.presence(s, Paint("#dce8dc", wear=0.5, glow=0.15), Paint("#485850"))
    lamps = Lamp((-1, 1.8, 0.6), "#c8ffd8", 2.6, 1.3), Lamp((1.1, 0.6, 1.3), "#ff7828", 4, 1)
    return ASH.paint(s, FRONT, *lamps, dim=0.5, sky=sky("#182c24", "#682810", "#d86828", (0.55, 0.6), 0.24)).image
