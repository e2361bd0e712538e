"""Inset: a round deck hatch, hinged and latched, with red light in its seam."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.paintkit.shapes import circle, ring, slab
from art.props import ship_gear
from art.props.ship import DARK, STEEL
from art.props.ship_gear import CHROME, ORANGE, SIGNAL, YELLOW


def picture() -> Array:
    s = Scene(54)
    ship_gear.deck(s, "#485458")
    with s.at(yaw=-25), s.at(pitch=90):
        for roll in range(0, 360, 20):
            with s.at(roll=roll):
                s.flat([(1.1, -0.195), (1.5, -0.265), (1.5, 0.265), (1.1, 0.195)], DARK if roll % 40 else YELLOW, -0.02)
        ring(s, 1.53, 0.05, STEEL)
        ring(s, 1.12, 0.06, SIGNAL)
        slab(s, circle(1.04), -0.2, 0, STEEL)
        s.ball((0, 0, -0.2), (0.9, 0.9, 0.2), STEEL, 16)
        for x, y in circle(0.95, 14):
            s.ball((x, y, -0.2), 0.045, DARK, 5)
        for x in (-0.35, 0.35):
            s.box((x, 0.65, -0.3), (0.2, 1.2, 0.2), DARK, 0.05)
        s.tube([(-0.6, 1.2, -0.25), (0.6, 1.2, -0.25)], 0.13, CHROME)
        s.tube([(-0.4, -0.4, -0.3), (-0.35, -0.4, -0.6), (0.35, -0.4, -0.6), (0.4, -0.4, -0.3)], 0.07, ORANGE)
    return ship_gear.hazard(s, Camera((0, 3.3, -3.6), (0, 0.1, 0), 38, -8), (1.5, 0.6, 0.5))
