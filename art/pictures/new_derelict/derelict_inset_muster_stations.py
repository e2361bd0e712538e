"""Inset: four lit arrows on the deck herd the crew into one square."""

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Scene, chamfer
from art.props import ship_gear
from art.props.ship import TEAL, WHITE
from art.props.ship_gear import SIGNAL


def picture() -> Array:
    s = Scene(51)
    ship_gear.deck(s, "#384448")
    with s.at(y=0.01, yaw=45), s.at(pitch=90):
        ship_gear.halo(s, chamfer(1.9, 1.9, 0.1), 0)
        for roll in range(45, 360, 90):
            with s.at(roll=roll + 45):
                s.flat([(-1.05, 0), (-1.7, 0.55), (-1.7, -0.55)], SIGNAL, -0.01)
                s.rect(-2.5, -0.2, 0.8, 0.4, SIGNAL, -0.01)
    for x, z in ((-0.5, 0), (0.05, 0.35), (0.55, -0.05), (0, -0.5)):
        with s.at(x, 0, z, yaw=180 + x * 40, scale=0.85):
            figure.person(s, figure.STAND, WHITE, TEAL, cap=True)
    return ship_gear.hazard(s, Camera((0, 4, -4.2), (0, 0.4, 0), 37, 7), (0, 0.3, 1.6))
