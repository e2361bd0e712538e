"""Inset: a grey clerk in an eyeshade, behind brass bars, and one ticket pushed out under them."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import station
from art.props.ferry_gear import NAVY, TEAK, UNLIT
from art.props.station import BRASS, PANE, SOOT


def picture() -> Array:
    s = Scene(24)
    gear.panelling(s, 0.5, "#503828")
    with s.at(0, -0.85, 0.4):
        s.flat(station.arch(2.3, 2.3), Paint("#e89838", glow=0.85, wear=1.6))
        s.flat(station.arch(1.6, 1.9), PANE, -0.01)
        s.tube(np.insert(station.arch(2.4, 2.35), 2, -0.3, 1), 0.1, TEAK, rows=60)
        with s.at(0, 0.68, -0.1, scale=(3.9, 3.6, 0.9)):
            gear.bust(s, UNLIT, Paint("#708088", wear=0.4))
            s.flat(
                [(-0.1, 0.26), (0.1, 0.26), (0.14, 0.205), (0, 0.19), (-0.14, 0.205)], Paint("#38a868", glow=0.7), -0.13
            )
            for x in (-0.04, 0.04):
                s.ball((x, 0.16, -0.095), (0.036, 0.036, 0.01), SOOT, 6)
                s.ball((x, 0.16, -0.1), (0.028, 0.028, 0.01), PANE, 6)
        for x in (-0.88, -0.55, 0.55, 0.88):
            s.tube([(x, 0, -0.35), (x, 1.15 + np.sqrt(1.4 - x * x), -0.35)], 0.03, BRASS)
        s.tube([(-1.15, 0.42, -0.35), (1.15, 0.42, -0.35)], 0.035, BRASS)
        for x in (-0.28, 0, 0.28):
            s.tube([(x, 0.42, -0.35), (x, 0.7, -0.35)], [0.03, 0.03, 0.005], BRASS)
    s.box((0, -0.98, 0), (3.2, 0.2, 1.5), TEAK)
    s.box((0, -2, -0.3), (2.9, 1.9, 0.3), NAVY)
    with s.at(-0.1, -0.74, -0.6, pitch=48, roll=14, scale=0.42):
        station.ticket(s, stripe=NAVY)
    with s.at(1, -0.88, -0.45):
        lathe(s, [(0.24, 0), (0.21, 0.14), (0.03, 0.24), (0.04, 0.32)], BRASS, smooth=True)
    return night.hazard(s, station.facing(-0.9, 0.6, 6), night.glow((0, -0.2, -0.6), 0.8), moon=0.7)
