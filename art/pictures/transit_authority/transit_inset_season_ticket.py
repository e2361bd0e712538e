"""Inset: a worn leather pass lies open at its photograph, with the four seasons punched."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, rounded, slab
from art.props import ship_gear, station
from art.props.station import BRASS, CREAM, PRINT


def picture() -> Array:
    s = Scene(77)
    station.bright_tiles(s, 1.3)
    for side in (-1, 1):
        with s.at(yaw=side * 14, roll=4), s.at(side * 0.74):
            slab(s, rounded(1.48, 2, 0.14), 0, 0.1, Paint("#2c8884", wear=1.8))
            s.flat(rounded(1.18, 1.68, 0.06), CREAM, -0.01)
            with s.at(z=-0.02):
                station.print_line(s, -0.48, -0.68, 0.96, 0.09)
            if side < 0:
                with s.at(y=0.17):
                    ship_gear.portrait(s, 0.9, Paint("#f0c060", glow=0.4), -0.02)
            else:
                for (x, y), tint in zip(
                    circle(0.37, 4, 45, 405), ("#78c060", "#f8c040", "#d86830", "#78b8e0"), strict=True
                ):
                    s.flat(circle(0.22, 18) + (x, y + 0.17), Paint(tint, glow=0.4), -0.02)
                    s.flat(circle(0.06, 10) + (x, y + 0.17), PRINT, -0.03)
    s.tube([(0.07, -1, 0), (-0.07, 1, 0)], 0.06, BRASS)
    return station.reward(s, station.facing(0.3, 0.4))
