"""Inset: the departures board turns crimson and sheds its letters, under two crossed arrows."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import station
from art.props.station import PANE


def picture() -> Array:
    s = Scene(2)
    station.tiles(s, 1.4, "#404850")
    with s.at(0, 0.1, 0.6, scale=0.52):
        station.departures(s, 8, ("#ffb440", "#f82828", "#f82828", "#ffb440", "#f82828"))
    station.arrow(s, [(-1.7, -0.75, -0.2), (-0.7, -0.65, -0.2), (0.3, 0.45, -0.2), (0.95, 0.6, -0.2)], 0.27)
    station.arrow(
        s,
        [(-1.7, 0.7, -0.4), (-0.7, 0.6, -0.4), (0.3, -0.5, -0.4), (0.95, -0.62, -0.4)],
        0.27,
        Paint("#ffe0a0", glow=0.9),
    )
    for x, y in ((-1.1, -1.25), (-0.3, -1.15), (0.5, -1.35), (1.3, 1.25), (-0.2, 1.3)):
        with s.at(x, y, -0.6, roll=s.rng.normal(0, 35), yaw=s.rng.normal(0, 25), scale=0.38):
            station.flap(s, PANE)
    return station.hazard(s, station.facing(0.7, -0.5, 10), station.warning((0, 0, -0.2), 1.3))
