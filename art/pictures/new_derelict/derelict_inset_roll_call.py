"""Inset: a rack of helmets under green lamps, and one bare peg under a red."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring
from art.props import ship, ship_gear
from art.props.ship import DARK, PAPER, RED, RUST, TEAL, WHITE
from art.props.ship_gear import CHROME, ORANGE, PRINT


def picture() -> Array:
    s = Scene(46)
    ship_gear.wall(s, 0.6, DARK)
    for x in (-1.1, 0, 1.1):
        with s.at(x):
            s.box((0, 0, 0.45), (1.02, 2.3, 0.1), TEAL if x < 1 else RUST, 0.12)
            s.ball((0, 0.8, 0.35), 0.17, Paint("#58e0a0", glow=1.1) if x < 1 else RED)
            s.rect(-0.3, -0.95, 0.6, 0.22, PAPER, 0.39)
            ship.script(s, -0.24, -0.87, 0.48, 0.05, PRINT, 0.38)
            s.tube([(0, 0.1, 0.4), (0, 0.1, 0), (0, 0.22, -0.1)], 0.05, CHROME)
            if x < 1:
                s.ball((0, 0.05, 0), 0.5, WHITE, 16)
                s.ball((0, 0.05, -0.2), (0.38, 0.28, 0.36), Paint("#28343c", shine=1.5, wear=0), 14)
                s.tube([(0, -0.55, 0), (0, -0.35, 0)], 0.37, ORANGE, sides=20)
            else:
                with s.at(0, 0, 0.38):
                    for start in range(0, 360, 45):
                        ring(s, 0.4, 0.028, RED, start, start + 26)
    return ship_gear.hazard(s, ship_gear.facing(1.2, 0.3, -8), (1.1, 0.6, -0.4))
