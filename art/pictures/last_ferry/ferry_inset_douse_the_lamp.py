"""Inset: a snuffer lifts from a wick, and the smoke winds up among the stars."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import ferry_night as night
from art.props import station, wayside
from art.props.ferry_gear import TEAK
from art.props.station import BRASS, SOOT, TEAL


def picture() -> Array:
    s = Scene(6)
    s.box((0, -1.5, 0), (6, 0.4, 1.8), TEAK)
    with s.at(-0.4, -1.3, 0):
        lathe(s, [(0.6, 0), (0.55, 0.1), (0.22, 0.2), (0.22, 0.28)], BRASS)
        lathe(s, [(0.2, 0.26), (0.68, 0.42), (0.76, 0.68), (0.5, 0.92), (0.2, 1)], BRASS, smooth=True)
        lathe(s, [(0.2, 1), (0.34, 1.08), (0.34, 1.2), (0.1, 1.3)], TEAL)
        with s.at(-0.82, 0.68):
            ring(s, 0.24, 0.05, BRASS)
        s.box((0, 1.38, 0), (0.14, 0.2, 0.05), SOOT)
        s.ball((0, 1.49, 0), (0.09, 0.05, 0.05), Paint("#ff7020", glow=1.8))
    smoke = np.array([(-0.4, 0.2, 0), (-0.5, 0.5, 0), (-0.85, 0.7, 0), (-0.7, 1.05, 0), (-1.15, 1.3, 0), (-1, 1.7, 0)])
    for drift, width in ((0, 0.07), (0.3, 0.03)):
        wayside.streak(
            s, smoke + (smoke - smoke[0]) * (drift, -drift / 2, 0), width, Paint("#e0f0ec", glow=0.8, ink=0.3)
        )
    with s.at(0.2, 0.42, 0, roll=-35):
        lathe(s, [(0.4, 0), (0.36, 0.08), (0.05, 0.78)], BRASS)
        s.ball((0, 0.82, 0), 0.08, BRASS)
        s.tube([(0.15, 0.45, 0), (1.2, 0.6, 0)], 0.04, BRASS)
        s.tube([(1.1, 0.585, 0), (2.2, 0.74, 0)], [0.07, 0.11, 0.09], TEAK)
    air = night.sky(("#102c4c", "#1c5470", "#48989c", "#98d0bc"), stars=130)
    return night.reward(s, station.facing(0, 0.3), air=air)
