"""Inset: a golden ticket, and one unbroken line through every stop."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, slab
from art.props import station
from art.props.station import CLEAR, CREAM, DAY, IRON, TEAL


def picture() -> Array:
    s = Scene(3)
    station.bright_tiles(s, 1.4)
    with s.at(z=1.2):
        station.rose(s, 1.75, DAY, IRON)
    for roll, z, card in ((32, 0.3, CREAM), (20, 0.15, CREAM), (7, 0, Paint("#f8c850", glow=0.2))):
        with s.at(-0.9, -0.1, z, roll=roll), s.at(0.9, 0.1, scale=1.25):
            station.ticket(s, card, TEAL)
    station.arrow(s, [(-1.8, -1.05, -0.3), (-0.4, -1.02, -0.3), (1, -0.9, -0.3)], 0.17, CLEAR)
    for x, y in ((-1.15, -1.045), (-0.4, -1.02), (0.4, -0.96)):
        slab(s, circle(0.16, 16) + (x, y), -0.36, -0.33, CREAM)
    return station.reward(s, station.facing(0.2, 0.2))
