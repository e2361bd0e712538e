"""Inset: a hammock between two trees, with a sleeper's hood and boots showing."""

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import answers_things as things
from art.props import traveller, wayside
from art.props.families import MOSS, PATIENCE, WIDE
from art.props.traveller import LEATHER
from art.props.wayside import GOLD_LIGHT


def picture() -> Array:
    s = Scene(106)
    PATIENCE.land(s)
    for side in (-1, 1):
        wayside.dead_tree(s, (side * 1.15, -0.1, 0.1), (side * 0.06, 1.7, 0), 0.14, 3)
        for y in (1.25, 1.3):
            s.ball((side * 1.19, y, 0.05), (0.14, 0.03, 0.16), things.ROPE)
        s.tube([(side * 1.15, 1.28, 0), (side * 0.85, 0.95, 0)], 0.02, things.ROPE)
    sling = [(-0.92, 1.02, 0), (-0.5, 0.62, 0), (0, 0.5, 0), (0.5, 0.62, 0), (0.92, 1.02, 0)]
    s.tube(sling, [0.02, 0.17, 0.22, 0.17, 0.02], MOSS, ridges=0.15, rows=40, sides=30)
    with s.at(-0.22, 0.62, 0.05, roll=62, scale=0.72):
        s.tube([(0, -0.2, 0), (0, 0.3, 0)], [0.2, 0.22, 0.14], traveller.COAT, folds=0.08)
        s.ball((0, 0.34, 0), (0.17, 0.07, 0.19), traveller.SCARF)
        with s.at(0.02, 0.52, 0, scale=1.5):
            traveller.hood(s)
    for x, y in ((0.55, 0.9), (0.66, 0.97)):
        s.tube([(-0.05, 0.6, 0), (x - 0.3, y - 0.08, 0), (x, y, -0.1)], [0.1, 0.06], traveller.TROUSERS)
        s.tube([(x, y - 0.05, -0.1), (x - 0.03, y + 0.2, -0.1)], [0.06, 0.065, 0.04], LEATHER)
    wayside.motes(s, (0, 8, 30), (6, 2.5, 0), 40, GOLD_LIGHT, 0.06)
    return PATIENCE.paint(s, WIDE, sun=(0.5, 0.32, 0.14))
