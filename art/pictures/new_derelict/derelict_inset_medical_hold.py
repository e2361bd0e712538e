"""Inset: one of the crew lies strapped to a bed, under a lit cross."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring
from art.props import ship_gear
from art.props.ship import AMBER, PAPER, STEEL, WHITE
from art.props.ship_gear import CHROME, SHADOW, SIGNAL


def picture() -> Array:
    s = Scene(44)
    ship_gear.room(s, -1.3, 1.3)
    with s.at(0.1, 0.75, 1.1):
        ship_gear.halo(s, circle(0.75), 0, ("#187860", "#28a880"))
        ring(s, 0.77, 0.06, STEEL)
        ship_gear.cross(s, 0.95, Paint("#f0fff0", glow=1, ink=0), -0.04)
    s.box((0, -0.6, 0), (2.7, 0.22, 1), WHITE, 0.07)
    s.ball((-1, -0.43, 0), (0.33, 0.12, 0.35), PAPER)
    s.ball((-0.95, -0.22, 0), (0.2, 0.18, 0.17), Paint("#c89c7c", wear=0))
    s.ball((-1.03, -0.24, 0), (0.17, 0.19, 0.19), SHADOW)
    s.tube(
        [(-0.75, -0.45, 0), (1.25, -0.45, 0)],
        [0.24, 0.36, 0.32, 0.29, 0.24, 0.22, 0.33, 0.15],
        Paint("#88c0c4"),
        folds=0.06,
        sides=20,
    )
    for x in (-0.35, 0.55):
        with s.at(x, -0.47, 0, yaw=90, scale=(1.3, 1, 2)):
            ring(s, 0.36 - x * 0.1, 0.04, SIGNAL)
    for x in (-1.35, 1.35):
        s.tube([(x, -1.3, -0.5), (x, -0.3, -0.5), (x, -0.1, 0), (x, -0.3, 0.5), (x, -1.3, 0.5)], 0.045, CHROME)
    s.tube([(-1.3, -1.3, 0.7), (-1.3, 1, 0.7), (-1.05, 1.15, 0.7)], 0.03, CHROME)
    s.box((-1.05, 0.85, 0.7), (0.28, 0.48, 0.1), AMBER, 0.07)
    return ship_gear.hazard(s, ship_gear.facing(0.7, 1.1, -7), (0.3, -1.1, -0.8))
