"""Inset: a plum seedling, in her teacup."""

from dataclasses import replace

from art.paintkit import flora
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import house, sets
from art.props.answers_moods import SEED
from art.props.sets import OVER
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    sets.bright(s)
    green = Paint("#88c040", glow=0.25, wear=0.4, ink=1.2)
    with s.at(-0.05, scale=1.1):
        house.cup(s, "#483020")
        s.tube([(0, 0.55, 0), (0.04, 0.95, 0), (-0.02, 1.32, 0)], [0.03, 0.018], Paint("#788030"))
        for y, roll, size in ((0.92, 68, 0.55), (1.02, -62, 0.6), (1.28, 32, 0.42), (1.3, -24, 0.36)):
            with s.at(0.02, y, 0, roll=roll):
                flora.leaf(s, size, green, 0.2, 4)
    s.ball((-0.95, 0.09, -0.55), (0.17, 0.09, 0.11), Paint("#a86838", wear=2))
    return KIND.paint(s, replace(OVER, target=(0, 0.8, 0)), Lamp((0, 1.3, 0.8), "#fff0b0", 1.5, 0.7)).image
