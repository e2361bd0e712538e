"""Inset: a traveller with a suitcase looks up at the departures board."""

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import belongings, station
from art.props.station import TEAL


def picture() -> Array:
    s = Scene(82)
    station.bright_tiles(s, 1.6)
    station.paving(s, -1.55, tints=("#e8dcb8", "#88b0a8"))
    with s.at(0, 0.62, 1.1, scale=0.42):
        station.departures(s, 10, ("#ffc860", "#50f0d8", "#ffc860", "#ffc860"), TEAL)
    with s.at(-0.25, -1.9, -0.9, scale=1.08):
        station.commuter(s, "#c89050")
        with s.at(0.68, 0.35, 0.3):
            belongings.case(s, 0.7, 0.5, 0.25, TEAL)
    return station.reward(s, station.facing(0.3, -0.4))
