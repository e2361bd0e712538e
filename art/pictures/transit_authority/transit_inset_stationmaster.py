"""Inset: a towering figure in a top hat, with a clock for a face and a crimson flag."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe
from art.props import station, traveller
from art.props.station import BRASS, CREAM, CRIMSON, SIGNAL, SOOT, WOOD


def picture() -> Array:
    s = Scene(64)
    station.tiles(s, 1.8, "#404850")
    with s.at(0, 0.2, 1.6):
        station.rose(s, 1.8)
    coat = Paint("#34445c", wear=0.8)
    s.prism([(-0.75, -2), (0.75, -2), (0.92, -0.35), (0.35, -0.08), (-0.35, -0.08), (-0.92, -0.35)], -0.1, 0.5, coat)
    s.flat([(-0.28, -0.08), (0, -0.8), (0.28, -0.08)], CREAM, -0.11)
    s.flat([(0, -0.12), (-0.08, -0.3), (0, -0.7), (0.08, -0.3)], CRIMSON, -0.12)
    for side in (-1, 1):
        s.box((side * 0.72, -0.22, 0.1), (0.45, 0.09, 0.5), BRASS)
        for y in (-0.75, -1.05, -1.35):
            s.ball((side * 0.27, y, -0.12), 0.06, BRASS, 6)
    s.tube([(-0.85, -0.4, 0.2), (-1.08, -1.1, 0.1), (-0.95, -1.9, 0)], 0.2, coat, folds=0.1)
    s.tube([(0.85, -0.4, 0.2), (1.25, -0.85, 0), (1.2, -0.3, -0.4)], [0.2, 0.15], coat, folds=0.1)
    s.ball((1.18, -0.17, -0.45), 0.17, CREAM)
    s.tube([(1.2, -0.5, -0.5), (1.05, 1.25, -0.5)], 0.03, WOOD)
    traveller.ribbon(s, [(1.08, 0.92, -0.5), (1.45, 0.88, -0.5), (1.9, 0.75, -0.5)], [0.6, 0.6, 0.55], SIGNAL, 0.3)
    with s.at(0, 0.36, -0.1, scale=0.46):
        station.clock(s, 8.3, 20, Paint("#fff0c8", glow=0.85))
    with s.at(0, 0.76, 0, roll=4):
        lathe(s, [(0.72, 0), (0.42, 0.05), (0.48, 0.72), (0, 0.72)], SOOT)
        lathe(s, [(0.435, 0.08), (0.45, 0.24)], BRASS)
    return station.hazard(s, station.facing(-0.4, -0.5, 5))
