"""Inset: a notice with a crimson stamp, driven down on a spike, over a few coins."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring, stroke
from art.props import belongings, station
from art.props.station import CRIMSON, SIGNAL, STEEL, WOOD


def picture() -> Array:
    s = Scene(60)
    station.tiles(s, 1.3, "#48505c")
    s.box((0, -1.5, 0), (6, 0.4, 2.4), WOOD)
    with s.at(0, 0.05, 0, roll=-13, pitch=14):
        s.box((0, 0, 0.02), (1.7, 2.1, 0.02), Paint("#f8e498", glow=0.25))
        s.rect(-0.85, 0.68, 1.7, 0.37, CRIMSON, -0.003)
        for y in (0.42, 0.22, -0.85):
            station.print_line(s, -0.68, y, 1.36, 0.08)
        with s.at(0.1, -0.28, -0.01, scale=(1, 1, 0.1)):
            ring(s, 0.42, 0.05, SIGNAL)
            for lean in (-1, 1):
                stroke(s, [(-0.2, -0.2 * lean), (0.2, 0.2 * lean)], 0.11, SIGNAL, -0.1)
    s.tube([(0.1, -1.3, 0.7), (0.15, 0.4, 0.15), (0.2, 1.4, -0.6)], [0.06, 0.05, 0.005], STEEL)
    for x, y, radius in ((-1.1, -1.02, 0.3), (1.15, -1.05, 0.26), (0.75, -1.1, 0.2)):
        with s.at(x, y, -0.5, yaw=x * 20):
            belongings.coin(s, radius)
    return station.hazard(s, station.facing(-0.3, 0.5, 5), station.warning((1.5, 0.5, 0.4)))
