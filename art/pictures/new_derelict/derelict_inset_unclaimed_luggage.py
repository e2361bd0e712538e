"""Inset: a pile of suitcases, tagged and taped off."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import belongings, ship, ship_gear
from art.props.ship_gear import SIGNAL, YELLOW


def picture() -> Array:
    s = Scene(41)
    ship_gear.room(s, -1.15)
    for x, y, yaw, roll, size, tint in (
        (-0.1, -1.15, 14, 0, (2.3, 1.0, 0.9), "#78bcc0"), (-0.25, -0.12, -12, 0, (1.6, 0.95, 0.6), "#e89c50"),
        (1.15, -1.15, -35, 0, (0.9, 1.5, 0.5), "#b04c38"),
    ):  # fmt: skip
        with s.at(x, y, 0.5 if x > 1 else 0, yaw=yaw, roll=roll):
            belongings.case(s, *size, Paint(tint, wear=1.5))
    with s.at(-0.2, 0.85, -0.45, roll=22, scale=0.8):
        belongings.tag(s, SIGNAL)
    with s.at(0, -0.85, -1, roll=-6):
        ship.stripes(s, -2.5, 0, 5, 0.17, 0, YELLOW)
    with s.at(1.2, 1.3, 1.2, scale=1.6):
        ship.beacon(s)
    return ship_gear.hazard(s, ship_gear.facing(0.3, 0.8, 6), (1.1, 1.1, 0.6))
