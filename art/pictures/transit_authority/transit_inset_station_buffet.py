"""Inset: a great copper tea urn steams on the counter, beside a stack of cups."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import answers_things, station, wayside
from art.props.station import BRASS, CREAM, CRIMSON, PANE, SOOT, STEAM, STEEL, WOOD

COPPER = Paint("#c87840", shine=0.9, wear=1.5)


def picture() -> Array:
    s = Scene(93)
    station.tiles(s, 1.3)
    s.box((0, -1.5, 0), (6, 0.5, 2), WOOD)
    with s.at(-0.25, -1.25, 0.1):
        lathe(s, [(0.55, 0), (0.5, 0.1), (0.25, 0.2), (0.25, 0.35)], BRASS)
        lathe(s, [(0.25, 0.35), (0.72, 0.55), (0.8, 1.2), (0.76, 1.8), (0.5, 2.05), (0.1, 2.25)], COPPER, smooth=True)
        for y, radius in ((0.58, 0.74), (1.2, 0.81), (1.8, 0.77), (2.06, 0.5)):
            with s.at(y=y, pitch=90):
                ring(s, radius, 0.035, BRASS)
        s.ball((0, 2.35, 0), 0.13, SOOT)
        for side in (-1, 1):
            with s.at(side * 0.88, 1.4):
                ring(s, 0.22, 0.05, SOOT)
        s.tube([(0.2, 0.85, -0.7), (0.35, 0.87, -1.0), (0.4, 0.65, -1.08)], 0.07, STEEL)
        s.tube([(0.33, 0.9, -0.95), (0.33, 1.15, -0.95)], 0.05, CRIMSON)
        with s.at(0.4, 0, -1.0, scale=0.6):
            answers_things.cup(s, CREAM, CRIMSON)
        s.tube([(0.4, 0.65, -1.08), (0.4, 0.3, -1.06)], 0.025, PANE)
    for level in range(4):
        with s.at(1.15, -1.25 + 0.3 * level, -0.1, roll=-3 * level, yaw=level * 70, scale=0.65):
            answers_things.cup(s, CREAM, CRIMSON)
    wayside.puffs(s, [(0, 1, 0.3), (0.6, 1.3, 0.4), (1.5, 1.2, 0.5)], [0.08, 0.16, 0.26], STEAM, 50)
    return station.hazard(s, station.facing(0.4, 0.6, 6), station.warmth((1.2, 0.6, -0.8)))
