"""Inset: a telegraph pole, with sparks running off along its wires."""

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.paintkit.shapes import lathe
from art.props import station, wayside
from art.props.answers_moods import sky
from art.props.station import AMBER, CLEAR, SOOT, WOOD


def picture() -> Array:
    s = Scene(13)
    for step in range(4):
        with s.at(-0.55 + step * 2.1, 0, step * 4.0):
            s.tube([(0, -5, 0), (0, 1.35, 0)], 0.14, WOOD, ridges=0.1)
            for y in (0.75, 0):
                s.box((0, y, -0.15), (2, 0.15, 0.12), WOOD)
                for x in (-0.85, -0.42, 0.42, 0.85):
                    with s.at(x, y + 0.07, -0.15):
                        lathe(s, [(0.04, 0), (0.12, 0.08), (0.07, 0.16), (0.11, 0.22), (0, 0.32)], CLEAR, sides=12)
                        s.tube([(0, 0.17, 0), (1.05, -0.12, 2), (2.1, 0.17, 4)], 0.012, SOOT, sides=4)
    for at in ((0.32, 0.98, -0.4), (1.2, -0.02, 1.4)):
        s.ball(at, 0.1, AMBER)
        wayside.burst(s, at, 0.55, 11)
    with s.at(y=-3.2):
        wayside.hills(s)
    return station.reward(s, station.facing(0, -0.5), sky("#489ca8", "#d8e4c0", "#fff0b8", (0.75, 0.7), 0.3))
