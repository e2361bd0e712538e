"""Inset: a packed rucksack at the foot of the stairs."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring, rounded, slab
from art.props import house, sets
from art.props.answers_archive import SOOT
from art.props.answers_moods import SEED
from art.props.belongings import CREAM
from art.props.sets import FRONT
from art.props.trilogy_moods import HOT


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, "#602820", 3.6, "#502c20")
    with s.at(0.75, 0, 0.5, yaw=20, scale=1.6):
        house.stairs(s, 8, carpet=Paint("#b84028"))
    with s.at(-0.25, 0, -0.4, yaw=-12, roll=-4, scale=1.25):
        nylon = Paint("#78c0f8", wear=0.7)
        girth = [0.3, 0.41, 0.42, 0.4, 0.36, 0.2]
        s.tube([(0, 0, 0), (0, 0.55, 0), (0, 1.1, 0)], girth, nylon, squash=0.66, folds=0.04, rows=30, sides=28)
        s.ball((0, 0.95, -0.04), (0.38, 0.22, 0.28), replace(nylon, colour="#5088c0"))
        with s.at(y=0.3):
            slab(s, rounded(0.52, 0.36, 0.08), -0.36, 0, nylon)
            s.line([(-0.22, 0.08, -0.365), (0.22, 0.08, -0.365)], 1.6)
        for x in (-0.17, 0.17):
            s.tube([(x, 1.14, -0.1), (x, 0.95, -0.31), (x, 0.55, -0.29)], 0.035, CREAM, squash=0.3)
            s.box((x, 0.68, -0.31), (0.1, 0.09, 0.03), SOOT)
            s.tube([(x * 2.5, 0.12, 0), (x * 2.5, 0.55, 0)], [0.07, 0.11, 0.11, 0.07], nylon)
        with s.at(y=1.15):
            ring(s, 0.1, 0.022, CREAM, 0, 180)
    return HOT.paint(s, replace(FRONT, target=(0, 0.8, 0))).image
