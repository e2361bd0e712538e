"""Inset: a pot-bellied stove glows between two steaming coats, which nobody wears."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe, rounded, slab
from art.props import belongings, keepings, station
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.ferry_gear import YELLOW
from art.props.station import AMBER, IRON, SOOT


def picture() -> Array:
    s = Scene(21)
    gear.panelling(s, 1.1, "#584030")
    gear.decking(s, -1.35, "#605040", 1.1)
    with s.at(0, -1.35, -0.1):
        for x, z in circle(0.5, 4, 45, 405):
            s.tube([(x, 0.35, z), (x * 1.25, 0.2, z * 1.25), (x * 1.3, 0, z * 1.3)], 0.06, SOOT)
        lathe(s, [(0.55, 0.25), (0.55, 0.4), (0.42, 0.45)], IRON)
        lathe(s, [(0.42, 0.45), (0.66, 0.8), (0.66, 1.2), (0.42, 1.7)], Paint("#384048", shine=0.6), smooth=True)
        lathe(
            s,
            [(0.42, 1.7), (0.58, 1.75), (0.58, 1.84), (0.18, 1.86), (0.18, 2.5), (0.22, 2.52), (0.18, 2.6), (0.18, 4)],
            IRON,
        )
        with s.at(0, 1, -0.68):
            slab(s, rounded(0.78, 0.7, 0.2), 0, 0.2, SOOT)
            s.flat(rounded(0.64, 0.56, 0.16), Paint("#f86018", glow=1.3), -0.01)
            s.ball((0, -0.1, -0.01), (0.24, 0.17, 0.01), AMBER)
            for x in (-0.16, 0, 0.16):
                s.box((x, 0, -0.04), (0.04, 0.58, 0.02), SOOT)
    for x, cloth in ((-1.15, YELLOW), (1.15, Paint("#4c78a8"))):
        with s.at(x, 0.75, 0.4, yaw=x * 22, scale=1.25):
            keepings.hanging(s, cloth, 1.35, 0.06, 0.9)
            keepings.hanger(s)
            for y in (-0.3, -0.5, -0.7, -0.9):
                s.ball((0.03, y, -0.14), 0.028, SOOT, 5)
        belongings.steam(s, (x * 0.7, 0.6, 0), 0.9)
    return night.hazard(
        s, station.facing(0, 0.4, -5), night.glow((0, -0.5, -1.2), 1.3), night.glow((0, 0.2, 0.6), 0.8), moon=0.55
    )
