"""Inset: an hourglass whose sand falls as coins."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe
from art.props import belongings, station
from art.props.station import BRASS, TEAL, WOOD


def picture() -> Array:
    s = Scene(50)
    station.bright_tiles(s, 1.3)
    s.box((0, -1.5, 0), (6, 0.4, 2.4), WOOD)
    for side in (-1, 1):
        with s.at(scale=(1, side, 1)):
            lathe(s, [(0, 1.1), (0.92, 1.1), (0.98, 1.2), (0.92, 1.3), (0, 1.3)], TEAL)
            bulb = [
                (-0.07, 0),
                (0.07, 0),
                (0.55, 0.45),
                (0.68, 0.8),
                (0.6, 1.1),
                (-0.6, 1.1),
                (-0.68, 0.8),
                (-0.55, 0.45),
            ]
            s.flat(bulb, Paint("#a8e4dc", glow=0.7, ink=2), 0.1)
        s.tube([(side * 0.84, -1.1, 0), (side * 0.84, 1.1, 0)], [0.05, 0.09, 0.05, 0.09, 0.05], BRASS)
    s.flat(
        [(0, 0.02), (0.5, 0.45), (0.56, 0.62), (-0.56, 0.62), (-0.5, 0.45)], Paint("#f8c040", glow=0.5, wear=2), 0.05
    )
    heap = (
        (0, -0.25),
        (-0.36, -0.92),
        (0.36, -0.92),
        (0, -0.9),
        (-0.17, -0.66),
        (0.2, -0.64),
        (1.25, -1.08),
        (-1.22, -1.08),
    )
    for order, (x, y) in enumerate(heap):
        with s.at(x, y, -0.1 - 0.04 * order, yaw=s.rng.normal(0, 18)):
            belongings.coin(s, 0.2 if order else 0.14)
    return station.reward(s, station.facing(0.2, 0.3))
