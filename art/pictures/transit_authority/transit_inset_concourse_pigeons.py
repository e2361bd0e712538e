"""Inset: two fat pigeons on a girder, one with a ticket in its beak."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import station
from art.props.station import CREAM, CRIMSON, IRON, SIGNAL, SOOT


def pigeon(s: Scene) -> None:
    """Standing on the origin, facing +x."""
    grey, dark = Paint("#98a4b8", wear=0.6), Paint("#4c5468", wear=0.6)
    s.tube([(-0.6, 0.35, 0), (-0.1, 0.48, 0), (0.42, 0.68, 0)], [0.08, 0.27, 0.38, 0.36, 0.16], grey, sides=18)
    s.tube([(0.2, 0.62, 0), (0.33, 0.9, 0), (0.38, 1.15, 0)], [0.31, 0.22, 0.14], Paint("#489888", shine=0.6), sides=16)
    s.ball((0.42, 1.2, 0), (0.19, 0.17, 0.16), dark)
    s.tube([(0.56, 1.18, 0), (0.8, 1.1, 0)], [0.055, 0.008], CREAM)
    s.ball((0.46, 1.24, -0.14), 0.05, SIGNAL, 6)
    s.ball((0.46, 1.24, -0.18), 0.022, SOOT, 5)
    s.tube([(-0.45, 0.38, 0), (-1.0, 0.2, 0)], [0.13, 0.1], dark)
    for feather in range(5):
        with s.at(-0.12 - 0.07 * feather, 0.58 - 0.05 * feather, -0.35 + 0.015 * feather, roll=20):
            s.ball((0, 0, 0), (0.36, 0.15 - 0.015 * feather, 0.06), dark if feather % 2 else grey)
    for x in (-0.05, 0.14):
        s.tube([(x, 0.25, -0.1), (x, 0.02, -0.1)], 0.028, CRIMSON)
        s.tube([(x - 0.1, 0.02, -0.1), (x + 0.17, 0.02, -0.14)], 0.024, CRIMSON)


def picture() -> Array:
    s = Scene(33)
    station.tiles(s, 2, "#404850")
    with s.at(0, 0.3, 1.7):
        station.rose(s, 1.9)
    station.girder(s, (-3, -1.5, 0), (3, -1.5, 0), 0.6, 9)
    s.box((0, -0.88, 0), (6, 0.08, 0.6), IRON)
    with s.at(-0.5, -0.84, -0.1, scale=1.25):
        pigeon(s)
        with s.at(1.0, 0.98, -0.12, roll=-30, scale=0.26):
            station.ticket(s)
    with s.at(1.3, -0.84, 0.2, scale=(-0.7, 0.7, 0.7)):
        pigeon(s)
    return station.hazard(s, station.facing(0, 0.2, -6))
