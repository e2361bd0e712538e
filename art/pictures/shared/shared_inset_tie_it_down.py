"""Inset: a load under a rose tarpaulin, roped to pegs against the wind."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import answers_things as things
from art.props import belongings, wayside
from art.props.belongings import CREAM
from art.props.families import CLOSE, PARTING
from art.props.wayside import WOOD


def picture() -> Array:
    s = Scene(123)
    PARTING.land(s, 0.9)
    with s.at(yaw=22):
        s.box((0, 0.45, 0), (1.25, 0.9, 0.85), WOOD)
        with s.at(y=0.95):
            belongings.sheet(s, 1.35, 0.95, PARTING.accent, 0.62)
        for x in (-0.4, 0.4):
            for a, b in (((x * 1.7, 0.08, -1.15), (x, 1, -0.52)), ((x, 1, -0.52), (x, 1, 0.5))):
                things.rope(s, [a, b], 0.04)
            s.tube([(x * 1.7, 0, -1.1), (x * 1.7, 0.3, -1.28)], [0.035, 0.06], WOOD)
        for side in (-1, 1):
            things.rope(s, [(side * 1.3, 0.08, 0), (side * 0.7, 1, 0)], 0.04)
            s.tube([(side * 1.25, 0, 0), (side * 1.38, 0.3, 0)], [0.035, 0.06], WOOD)
        things.rope(s, [(-0.7, 1, 0), (0.7, 1, 0)], 0.04)
    for x, y in ((-1.3, 1.4), (-0.3, 1.55)):
        wayside.streak(s, [(x, y, 0), (x + 0.6, y - 0.04, 0), (x + 1.3, y + 0.06, 0)], 0.015, CREAM)
    return PARTING.paint(s, replace(CLOSE, target=(0, 0.62, 0)))
