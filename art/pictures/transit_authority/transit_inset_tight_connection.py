"""Inset: a traveller takes the stairs at a run, against a great clock."""

from art.paintkit import figure
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import belongings, station, traveller
from art.props.station import (
    CREAM,
    CRIMSON,
    IRON,
    SOOT,
)


def picture() -> Array:
    s = Scene(12)
    station.tiles(s, 2)
    with s.at(0.25, 0.35, 1.5, scale=1.6):
        station.clock(s, 2.2, 20, Paint("#ffc058", glow=0.9, wear=1.8))
    for step in range(-5, 7):
        s.box((step * 0.42, step * 0.2 - 2.05, 0), (0.42, 2, 1.2), IRON)
        s.box((step * 0.42, step * 0.2 - 1.04, 0), (0.48, 0.05, 1.26), CREAM)
    running = figure.Pose(((-0.24, 1.0, -0.42), (0.21, 1.3, 0.45)), ((-0.08, 0.32, 0.5), (0.08, 0.12, -0.55)), 0.9, 12)
    with s.at(-0.15, -1.12, -0.2, scale=1.15):
        with s.at(yaw=90):
            figure.person(s, running, SOOT, SOOT, "#3a302c", cap=True)
        traveller.ribbon(s, [(0.05, 1.45, -0.1), (-0.35, 1.55, -0.1), (-0.9, 1.45, -0.1)], [0.1, 0.14, 0.12], CRIMSON)
        with s.at(-0.72, 0.62, -0.2, roll=-38, scale=0.6):
            belongings.case(s, 0.95, 0.6, 0.3, Paint("#b87840"))
    return station.hazard(s, station.facing(0, -0.3, -5))
