"""Inset: a small cake, with one candle that nobody has lit."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe
from art.props import answers_things as things
from art.props import house, keepings, sets
from art.props.answers_moods import SEED
from art.props.sets import OVER
from art.props.trilogy_moods import RAIN


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, sets.SLATE, wood="#505058", paper=0.34)
    icing = Paint("#f8e0dc", wear=0.3, glow=0.15)
    with s.at(scale=1.05):
        keepings.plate(s)
    for y, layer in ((0.08, "#d8a858"), (0.28, "#902848"), (0.36, "#d8a858")):
        lathe(s, [(0.66, y), (0.66, y + 0.22)], Paint(layer, glow=0.2))
    lathe(s, [(0.68, 0.52), (0.68, 0.62), (0, 0.66)], icing)
    for x, z in circle(0.58, 14):
        s.ball((x, 0.67, z), 0.075, icing, 6)
    s.tube([(0, 0.6, 0), (0, 1.32, 0)], 0.06, keepings.WHITE)
    things.coil(s, [(0, 0.68, 0), (0, 1.3, 0)], 0.05, 4, 0.02, replace(house.GINGHAM, glow=0.4))
    s.tube([(0, 1.3, 0), (0.02, 1.45, 0)], 0.014, keepings.WHITE)
    return RAIN.paint(s, OVER).image
