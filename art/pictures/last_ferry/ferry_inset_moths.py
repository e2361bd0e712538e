"""Inset: pale moths crowd a caged bulkhead lamp."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, spline
from art.paintkit.shapes import circle, ring, slab, stroke
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import station, wayside
from art.props.ferry_gear import HEMP
from art.props.station import IRON, PANE, PRINT, SOOT


def moth(s: Scene) -> None:
    """Head up, two units across."""
    s.tube([(0, 0.35, -0.08), (0, -0.55, -0.08)], [0.07, 0.14, 0.11, 0.03], Paint("#786048"), folds=0.15)
    fore = [(0.05, 0.22), (0.5, 0.5), (1, 0.5), (0.88, 0.1), (0.65, -0.12), (0.05, 0)]
    hind = [(0.05, 0), (0.62, -0.1), (0.62, -0.42), (0.3, -0.56), (0.05, -0.25)]
    for side in (-1, 1):
        with s.at(scale=(side, 1, 1)), s.at(yaw=14):
            s.flat(spline(hind, 20), Paint("#d0a870", glow=0.4, wear=1.5), 0.02)
            s.flat(spline(fore, 24), Paint("#f8e4b8", glow=0.5, wear=1.5))
            stroke(s, [(0.78, 0.48), (0.68, 0.3), (0.7, 0.15), (0.54, -0.06)], 0.06, Paint("#786048", ink=0), -0.01)
            s.flat(circle(0.085, 10) + (0.42, 0.2), PRINT, -0.01)
            wayside.streak(s, [(0.03, 0.35, -0.08), (0.12, 0.58, -0.08), (0.3, 0.7, -0.08)], 0.03, HEMP)


def picture() -> Array:
    s = Scene(14)
    gear.plating(s, 0.8, "#303c54")
    with s.at(0.35, 0.25, 0.7, scale=(0.85, 1.1, 1)):
        slab(s, circle(0.98), -0.15, 0.1, IRON)
        s.ball((0, 0, -0.15), (0.8, 0.8, 0.55), Paint("#f89828", glow=1.1, core="#ffe8a0"), 16)
        for yaw in (60, 90, 120):
            with s.at(z=-0.15, scale=(1, 1, 0.72)), s.at(yaw=yaw):
                ring(s, 0.84, 0.03, SOOT)
        with s.at(z=-0.15, pitch=90, scale=(1, 0.72, 1)):
            ring(s, 0.84, 0.03, SOOT)
    s.tube([(0.35, 1.2, 0.7), (0.35, 3, 0.7)], 0.07, IRON)
    for x, y, roll, size in (
        (-0.55, -0.4, -40, 0.85),
        (1, -0.75, 30, 0.48),
        (-0.8, 0.9, -110, 0.42),
        (1.2, 0.95, 120, 0.3),
    ):
        with s.at(x, y, -0.4, roll=roll, scale=size):
            moth(s)
    wayside.motes(s, (0.2, 0.1, 0), (0.9, 0.8, 0.1), 40, PANE, 0.02)
    return night.hazard(s, station.facing(0.3, 0, 7), night.glow((0.35, 0.25, -0.1), 1.2))
