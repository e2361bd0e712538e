"""Inset: a great gauge on a pipe, its needle deep in the red."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring, slab, stroke
from art.props import ship_gear, wayside
from art.props.ship import BLACK, DARK, PAPER, RUST
from art.props.ship_gear import CHROME, GOLD, PRINT, SIGNAL, YELLOW


def picture() -> Array:
    s = Scene(43)
    ship_gear.wall(s, 0.8, DARK)
    s.tube([(-3, -1.3, 0.2), (3, -1.3, 0.2)], 0.24, RUST, sides=20)
    s.tube([(0, -1.3, 0.2), (0, -0.8, 0.2)], 0.28, GOLD, sides=6)
    with s.at(y=0.15):
        slab(s, circle(1.1), 0, 0.4, PAPER)
        ring(s, 1.12, 0.11, CHROME)
        for start, end, tint in ((-40, 35, SIGNAL), (35, 80, YELLOW)):
            s.frame(circle(0.6, 7, start, end), circle(0.95, 7, start, end), -0.01, 0, replace(tint, ink=0), skip=0)
        for point in circle(1, 12, -40, 220):
            stroke(s, [point * 0.78, point * 0.92], 0.04, PRINT, -0.02)
        with s.at(roll=-8):
            s.prism([(-0.35, -0.08), (0.92, 0), (-0.35, 0.08)], -0.1, -0.06, BLACK)
        s.ball((0, 0, -0.1), 0.13, GOLD)
    for side in (-1, 1):
        wayside.puffs(
            s,
            [(side * 0.9, -1.1, 0), (side * 1.4, -0.6, 0.2), (side * 1.7, 0, 0.3)],
            [0.05, 0.16, 0.28],
            Paint("#c8d8dc", glow=0.3, ink=0.5),
        )
    return ship_gear.hazard(s, ship_gear.facing(-1.2, -0.4, 10), (1.6, 1.2, -0.2))
