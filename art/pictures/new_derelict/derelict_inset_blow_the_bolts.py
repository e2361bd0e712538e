"""Inset: a door plate leaps from its frame on four bright charges."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import ship, ship_gear, wayside
from art.props.ship import DARK, STEEL, TEAL, WHITE
from art.props.ship_gear import GOLD, YELLOW


def picture() -> Array:
    s = Scene(59)
    ship_gear.wall(s, 0.8, TEAL)
    ship_gear.halo(s, chamfer(2.3, 2.3, 0.3), 0.6, ("#68d0d0", "#b0f0e4", "#fcfcdc"))
    s.frame(chamfer(2.3, 2.3, 0.3), chamfer(2.8, 2.8, 0.4), 0.45, 0.8, STEEL)
    with s.at(0.1, -0.05, -0.5, roll=-20, yaw=-32, pitch=18):
        s.box((0, 0, 0), (1.5, 1.5, 0.16), TEAL, 0.2)
        s.box((0, 0, -0.1), (1.1, 1.1, 0.06), WHITE, 0.14)
        ship.stripes(s, -0.55, -0.14, 1.15, 0.28, -0.14, YELLOW)
    for x, y in chamfer(2.1, 2, 0)[::2]:
        wayside.burst(s, (x, y, 0.2), 0.75, 12, Paint("#ffc040", glow=1.1, ink=0.4))
        s.ball((x, y, 0.3), 0.2, Paint("#ff9830", glow=1.1, core="#fff0b0"))
        s.tube([(x * 0.95, y * 0.95, -0.3), (x * 1.12, y * 1.12, -0.55)], 0.06, DARK)
        s.tube([(x * 1.12, y * 1.12, -0.55), (x * 1.17, y * 1.17, -0.62)], 0.14, GOLD, sides=6)
    return ship_gear.reward(s, ship_gear.facing(0, 0))
