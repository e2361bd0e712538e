"""Inset: a rope-handled locker, thick with runs of white paint, with gold light at its seam."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import station
from art.props.ferry_gear import RED, TEAK, WHITE
from art.props.station import BRASS


def picture() -> Array:
    s = Scene(13)
    gear.plating(s, 1.4, "#34445c")
    gear.decking(s, -1.05, "#585050", 1.4)
    with s.at(0, -1.05, 0, yaw=26):
        s.box((0, 0.65, 0), (2.3, 1.3, 1.3), Paint("#407870", wear=1.6))
        s.box((0, 1.33, 0), (2.24, 0.08, 1.26), Paint("#ffc050", glow=1.7, ink=0))
        s.box((0, 1.52, 0), (2.44, 0.3, 1.44), WHITE, 0.07)
        s.box((0, 0.08, 0), (2.44, 0.16, 1.44), WHITE)
        for x in (-1.1, -0.95, -0.75, -0.62, -0.4, 0.42, 0.6, 0.85, 1.08):
            end = s.rng.uniform(0.55, 1.15)
            s.tube([(x, 1.42, -0.69), (x, end, -0.66)], [0.085, 0.04, 0.04], WHITE)
            s.ball((x, end, -0.66), (0.058, 0.075, 0.05), WHITE, 6)
        s.box((0, 1.3, -0.73), (0.26, 0.5, 0.06), BRASS, 0.06)
        with s.at(0, 0.6, -0.68):
            ring(s, 0.33, 0.04, BRASS, 200, 340)
            s.tube([(0, -0.33, 0), (0, 0.25, 0)], 0.04, BRASS)
            s.tube([(-0.17, 0.15, 0), (0.17, 0.15, 0)], 0.035, BRASS)
        gear.rope(s, [(1.18, 1, -0.35), (1.26, 0.55, -0.2), (1.26, 0.55, 0.2), (1.18, 1, 0.35)], 0.06)
        with s.at(0.45, 1.67, 0.1):
            lathe(s, [(0.27, 0), (0.27, 0.45)], RED)
            lathe(s, [(0.28, 0.36), (0.28, 0.46), (0, 0.44)], WHITE)
            s.tube([(0, 0.4, 0), (-0.3, 0.9, 0)], [0.07, 0.035, 0.045], TEAK)
    return night.hazard(s, station.facing(0.2, 1.2, 6), night.glow((0, 0.2, -1.3), 0.8))
