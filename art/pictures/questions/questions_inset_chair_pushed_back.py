"""Inset: one wooden chair pushed back from the kitchen table, in hot low light."""

from dataclasses import replace

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import house, sets
from art.props.answers_archive import OAK
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import HOT


def picture() -> Array:
    s = Scene(SEED)
    sets.chequer(s)
    archive.wall(s, 1.6, Paint("#542420"), 0.34)
    with s.at(1.35, 0, 0.5, scale=1.45):
        house.table(s, wood=OAK)
        with s.at(-0.48, 0.78, -0.2, scale=0.16):
            house.cup(s, "#805028")
    with s.at(-0.45, 0, -0.15, yaw=-52, scale=1.6):
        house.chair(s, Paint("#e8b068", glow=0.25), house.GINGHAM)
    return HOT.paint(s, replace(FRONT, target=(0, 0.85, 0)), Lamp((-0.6, 1, 1.1), "#ff8030", 2.2, 0.9), side=1).image
