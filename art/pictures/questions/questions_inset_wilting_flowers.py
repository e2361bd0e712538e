"""Inset: tulips drooping in a plastic water jug."""

from art.paintkit import flora
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import sets
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import ASH


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, sets.GREEN, wood="#707c6c")
    plastic, stalk, petal = Paint("#b8d4d8", shine=0.4, glow=0.15), Paint("#78944c"), Paint("#d84850", glow=0.25)
    lathe(s, [(0, 0), (0.32, 0), (0.4, 0.95), (0.43, 1)], plastic)
    with s.at(0.38, 0.55):
        ring(s, 0.28, 0.045, plastic, -95, 95)
    for y in (0.25, 0.42, 0.59, 0.76):
        s.line([(-0.1, y, -0.41), (0.1, y, -0.41)], 1)
    for x, top, low, z in (
        (-1, 1.5, 1.05, 0),
        (-0.62, 1.4, 0.85, -0.45),
        (0.92, 1.62, 1.25, 0),
        (0.4, 1.75, 1.5, -0.3),
    ):
        s.tube([(0, 0.8, 0), (x * 0.25, top - 0.12, z * 0.3), (x * 0.7, top, z * 0.8), (x, low + 0.1, z)], 0.024, stalk)
        for dx in (-0.07, 0.07, 0):
            with s.at(x + dx, low - 0.04, z - 0.05 * (dx == 0), roll=dx * 150 + x * 10):
                s.ball((0, 0, 0), (0.095, 0.19, 0.1), petal)
    for roll in (-55, 50, 15):
        with s.at(0, 0.9, -0.15, roll=roll):
            flora.leaf(s, 0.7, stalk, -0.5, 0)
    for x, z in ((-0.8, -0.4), (0.7, -0.5)):
        s.ball((x, 0.03, z), (0.17, 0.035, 0.1), petal)
    return ASH.paint(s, FRONT).image
