"""Inset: a white medical case on the wall, chained shut."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring
from art.props import answers_things as things
from art.props import ship_gear
from art.props.ship import BLACK, DARK, STEEL, WHITE
from art.props.ship_gear import SIGNAL


def picture() -> Array:
    s = Scene(49)
    ship_gear.wall(s, 0.6, DARK)
    s.box((0, 0, 0.2), (2.1, 1.9, 0.7), WHITE, 0.2)
    s.box((0, 0, -0.18), (1.9, 1.7, 0.08), WHITE, 0.18)
    with s.at(y=0.95, scale=(1.5, 1, 1)):
        ring(s, 0.3, 0.06, STEEL, 0, 180)
    with s.at(y=0.15):
        ship_gear.cross(s, 1.15, Paint("#20a068", glow=0.4, ink=0), -0.23)
    for side in (-1, 1):
        things.chain(
            s, [(side * 1.6, 0.2, 0.4), (side * 1.05, -0.15, -0.3), (0.3 + side * 0.1, -0.62, -0.35)], 7, STEEL
        )
    with s.at(0.3, -0.98, -0.45, roll=8, scale=0.58):
        ship_gear.padlock(s, SIGNAL, BLACK)
    return ship_gear.hazard(s, ship_gear.facing(1.8, 0.8, -7), (1.6, -0.9, -0.2))
