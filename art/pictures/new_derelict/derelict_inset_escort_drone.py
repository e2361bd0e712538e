"""Inset: a two-rotor drone with one red eye bars the way."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring, slab
from art.props import ship_gear
from art.props.ship import AMBER, BLACK, DARK, STEEL, WHITE
from art.props.ship_gear import CHROME, ORANGE, YELLOW


def picture() -> Array:
    s = Scene(50)
    ship_gear.wall(s, 2, DARK, 10, 10)
    with s.at(0, 0.2, 0, pitch=-16, yaw=12):
        s.ball((0, 0, 0), (0.68, 0.58, 0.6), WHITE, 18)
        with s.at(z=-0.52):
            slab(s, circle(0.35), -0.06, 0.2, BLACK)
            ring(s, 0.37, 0.06, ORANGE)
            s.ball((0, 0, -0.05), (0.22, 0.22, 0.15), Paint("#f01808", glow=1.3, core="#ffb060"), 14)
        s.tube([(0.2, 0.5, 0), (0.3, 1.1, 0)], 0.02, CHROME)
        s.ball((0.3, 1.1, 0), 0.06, AMBER)
        for side in (-1, 1):
            s.tube([(side * 0.5, 0.1, 0), (side * 1.1, 0.3, 0)], 0.08, DARK)
            with s.at(side * 1.12, 0.45, 0, roll=side * 10, pitch=75):
                with s.at(scale=(1, 1, 2)):
                    ring(s, 0.46, 0.055, YELLOW)
                for roll in (20, 110):
                    with s.at(roll=roll):
                        s.ball((0, 0, 0), (0.42, 0.07, 0.02), CHROME)
            s.tube([(side * 0.35, -0.4, 0), (side * 0.72, -0.7, -0.1), (side * 0.6, -1.0, -0.4)], 0.06, STEEL)
            with s.at(side * 0.58, -1.15, -0.45):
                ring(s, 0.17, 0.045, ORANGE, -50, 230)
    return ship_gear.hazard(s, ship_gear.facing(0, 0, 12), (0, -1, 1.2))
