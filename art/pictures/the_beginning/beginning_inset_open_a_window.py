"""Inset: a sash window thrown open, and the curtain lifting."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import answers_things as things
from art.props import house, keepings
from art.props.answers_archive import BRASS
from art.props.answers_moods import SEED, sky
from art.props.sets import FRONT
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    hole = (-0.7, 0.85, 0.15, 2)
    house.wall(s, (-5, 5, -3, 5), Paint("#408c8c"), [hole])
    house.architrave(s, hole)
    s.box((0.08, 0.1, -0.05), (2, 0.09, 0.45), house.GLOSS)
    with s.at(0.075, 1.62):
        s.frame(chamfer(1.38, 0.62, 0.001), chamfer(1.55, 0.8, 0.001), 0, 0.08, house.GLOSS)
        s.rect(-0.7, -0.32, 1.4, 0.64, Paint("#a8d8d0", glow=0.6), 0.06)
        for x in (-0.23, 0.23):
            s.box((x, 0, 0.03), (0.04, 0.65, 0.05), house.GLOSS)
        s.box((0, -0.37, -0.03), (0.2, 0.04, 0.06), BRASS)
    with s.at(0.6, 2.12, -0.25):
        things.curtain(s, 0.4, 1.75, Paint("#e87858", glow=0.2), 0.55)
    with s.at(-0.45, 2.12, -0.25, scale=(-1, 1, 1)):
        things.curtain(s, 0.45, 1.7, Paint("#e87858", glow=0.2), 0.7)
    keepings.blossom(s, [(1, 0.3, 0.9), (0.3, 0.55, 0.8), (-0.4, 0.9, 0.8)], 0.035, 16, 0.1)
    return KIND.paint(s, FRONT, sky=sky("#78c0c8", "#f8d878", "#fff4c0", (0.5, 0.55))).image
