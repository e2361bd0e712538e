"""Inset: a steel gavel falls before a screen on which the ship is struck out."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.paintkit.shapes import lathe, stroke
from art.props import ship_gear
from art.props.ship import STEEL, WHITE
from art.props.ship_gear import GOLD, PRINT


def picture() -> Array:
    s = Scene(57)
    ship_gear.room(s, -1.2, 1.6)
    with s.at(0, 0.65, 1.3):
        s.box((0, 0, 0.1), (3.7, 1.9, 0.1), STEEL, 0.2)
        ship_gear.halo(s, chamfer(3.5, 1.7, 0.15), 0, ("#801c14", "#c03418", "#e05828"))
        s.flat([(-1.2, -0.17), (0.8, -0.22), (1.4, 0), (0.8, 0.22), (-1.2, 0.17)], PRINT, -0.04)
        for side in (-1, 1):
            s.flat([(-1.3, side * 0.5), (-0.7, side * 0.5), (-0.2, 0), (-1, 0)], PRINT, -0.04)
            stroke(s, [(-0.5, side * 0.6), (0.7, -side * 0.6)], 0.1, Paint("#ffe0b0", glow=1, ink=0), -0.06)
    with s.at(-0.55, -1.2, -0.5):
        lathe(s, [(0.8, 0), (0.8, 0.1), (0.68, 0.12), (0.68, 0.22), (0, 0.22)], STEEL)
        with s.at(0, 0.85, 0, roll=12):
            lathe(
                s,
                [
                    (0, -0.55),
                    (0.38, -0.55),
                    (0.38, -0.3),
                    (0.3, -0.25),
                    (0.3, 0.25),
                    (0.38, 0.3),
                    (0.38, 0.55),
                    (0, 0.55),
                ],
                WHITE,
            )
            lathe(s, [(0.32, -0.12), (0.32, 0.12)], GOLD)
            s.tube([(0, 0, 0), (2.1, 0, 0)], [0.09, 0.08, 0.11, 0.14], WHITE, sides=14)
    return ship_gear.hazard(s, ship_gear.facing(0, 0.6, 6), (1, -0.6, 0.5))
