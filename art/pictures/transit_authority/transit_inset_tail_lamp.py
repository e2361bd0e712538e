"""Inset: the last carriage draws into a tunnel, with one red lamp."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring
from art.props import railway, station
from art.props.station import (
    BRASS,
    IRON,
    SOOT,
    VIOLET,
)


def picture() -> Array:
    s = Scene(24)
    station.ground(s, "#484450")
    railway.track(s, [(0, 0, -9), (0, 0, 12)], 28, Paint("#e04038", glow=0.5, shine=0.6))
    with s.at(z=2.5):
        for i, tint in enumerate(VIOLET):
            s.flat(station.arch(5.2 - 0.6 * i, 5.2 - 0.4 * i), Paint(tint, glow=0.85, wear=1.5), -0.02 * i)
        s.frame(station.arch(5.2, 5.2), station.arch(6.8, 6.1), -0.6, 0, Paint("#98907c"), skip=0)
        with s.at(0, 3, 0.1, scale=1.7):
            station.tiles(s, 0, "#404450", IRON)
    railway.carriage(s, Paint("#582030"), Paint("#584868", glow=0.4))
    with s.at(0, 1.9, -0.35):
        s.box((0, 0, 0.1), (0.8, 0.9, 0.3), SOOT, 0.12)
        ring(s, 0.36, 0.05, BRASS)
        s.ball((0, 0, -0.05), (0.34, 0.34, 0.15), Paint("#f00c14", glow=1.2))
        with s.at(y=0.45):
            ring(s, 0.22, 0.03, BRASS, 0, 180)
    return station.hazard(s, Camera((0.5, 1.3, -8), (0, 2.1, 0), 42, -5), station.warning((0, 1.7, -1.2), 1.3))
