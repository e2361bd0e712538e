"""Inset: a white hospital bag on the kitchen table, and her slippers beside it."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import keepings, sets, ward
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import HOT


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, sets.EMBER, paper=0.34)
    with s.at(-0.25, 1.8, 0.15, scale=(2, 1.8, 1.8)):
        ward.bag(s)
    for x, z in ((0.72, -0.35), (0.42, -0.75)):
        with s.at(x, 0, z, yaw=28, scale=0.95):
            keepings.slipper(s, Paint("#e08898", glow=0.2))
    return HOT.paint(s, replace(FRONT, eye=(0.4, 2, -4.3), target=(0, 0.75, 0)), dim=0.85).image
