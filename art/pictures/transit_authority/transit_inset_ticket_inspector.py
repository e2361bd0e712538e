"""Inset: a steel punch bites a ticket, under the peak of a cap."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe
from art.props import station
from art.props.station import ALARM, BRASS, CRIMSON, SOOT, STEEL


def picture() -> Array:
    s = Scene(23)
    station.tiles(s, 1.6, "#404850")
    with s.at(0, 0.1, 1.4):
        station.rose(s, 1.75, ALARM)
    s.ball((0, -1.2, 0.9), (1.5, 1.1, 0.4), SOOT, 14)
    s.ball((0, 0.4, 0.8), (0.52, 0.65, 0.45), SOOT, 14)
    with s.at(0, 0.72, 0.75, pitch=-8):
        lathe(s, [(0.58, 0), (0.58, 0.2)], CRIMSON)
        lathe(s, [(0.58, 0.2), (0.82, 0.42), (0, 0.56)], Paint("#384860"))
        s.ball((0, -0.02, -0.45), (0.58, 0.05, 0.4), SOOT)
        s.ball((0, 0.28, -0.68), (0.12, 0.12, 0.04), BRASS)
    for side in (-1, 1):
        s.flat(circle(0.14, 16) + (side * 0.21, 0.42), Paint("#ffe0a0", glow=0.9), 0.3)
    with s.at(-0.45, -0.55, -0.4, roll=12, scale=0.8):
        station.ticket(s)
    with s.at(0.55, -0.55, -0.55, roll=-18):
        for side in (-1, 1):
            jaw = [
                (-0.55, side * 0.08, 0),
                (-0.3, side * 0.2, 0),
                (0, 0, side * 0.03),
                (0.5, -side * 0.26, 0),
                (1.1, -side * 0.28, 0),
            ]
            s.tube(jaw, [0.09, 0.1, 0.09, 0.06, 0.07], STEEL)
        s.ball((0, 0, -0.1), 0.09, BRASS)
    return station.hazard(s, station.facing(0.2, 0, 7))
