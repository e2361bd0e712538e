"""Inset: two hands turn a gold wheel, and the door's bolts slide home."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring
from art.props import belongings, ship_gear, traveller
from art.props.ship import CYAN, DARK, TEAL
from art.props.ship_gear import CHROME, GOLD


def picture() -> Array:
    s = Scene(58)
    ship_gear.wall(s, 0.8, TEAL)
    s.box((0, 0, 0.6), (2.9, 3.6, 0.25), Paint("#88c4c4"), 0.6)
    for y in (-0.9, 0.9):
        for side in (-1, 1):
            s.tube([(0, 0, 0.4), (side * 1.1, y, 0.4), (side * 1.7, y, 0.4)], 0.07, CHROME, rows=3)
            s.box((side * 1.48, y, 0.35), (0.3, 0.36, 0.25), DARK, 0.05)
            s.ball((side * 1.48, y, 0.2), 0.08, CYAN)
    with s.at(y=0.1):
        belongings.wheel(s, GOLD, GOLD, 5)
        for side, turn in ((1, 38), (-1, -68)):
            with s.at(roll=turn), s.at(0, -0.92, 0, scale=(5 * side, 5, 5)):
                traveller.fist(s, 0.019)
        with s.at(z=-0.1):
            ring(s, 1.22, 0.04, CYAN, 55, 125)
            s.flat([(0.58, 0.86), (0.98, 0.78), (0.82, 1.15)], CYAN)
    return ship_gear.reward(s, ship_gear.facing(0, 0.2))
