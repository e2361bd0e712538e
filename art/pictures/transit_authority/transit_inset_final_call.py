"""Inset: a guard's whistle on its chain, and the steam of its blast."""

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring, slab
from art.props import answers_things, station, wayside
from art.props.station import BRASS, CRIMSON, SOOT, STEAM, STEEL, VIOLET


def picture() -> Array:
    s = Scene(9)
    station.tiles(s, 1.5, "#3c3c50", Paint("#6848a8"))
    with s.at(0, 0.1, 1.3):
        station.rose(s, 1.7, VIOLET)
    wayside.puffs(s, [(0, 0.3, 0), (0.35, 0.85, 0.1), (1.1, 1.2, 0.3)], [0.06, 0.17, 0.3], STEAM, 46)
    with s.at(0.3, -0.45, 0, roll=-12, yaw=-22):
        slab(s, circle(0.68, 32), -0.35, 0.35, STEEL)
        s.box((-0.85, 0.52, 0), (1.7, 0.32, 0.7), STEEL)
        s.box((-0.35, 0.66, 0), (0.34, 0.08, 0.72), SOOT)
        s.box((-1.62, 0.52, 0), (0.2, 0.38, 0.74), BRASS)
        with s.at(z=-0.36):
            ring(s, 0.5, 0.035, BRASS)
            s.flat(circle(0.28, 20), CRIMSON)
        with s.at(0.8, -0.1):
            ring(s, 0.16, 0.05, BRASS)
    answers_things.chain(s, [(1.15, -0.75, -0.3), (1.3, -1.2, -0.3), (0.4, -1.45, -0.3), (-1.8, -1.2, -0.3)], 18, BRASS)
    return station.hazard(s, station.facing(0, 0.9, 6), Lamp((0, 1, -0.3), "#b080ff", 3, 1))
