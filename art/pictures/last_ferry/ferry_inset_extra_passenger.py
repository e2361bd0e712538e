"""Inset: three passengers on a bench, and the one in the middle is pale, faceless and dripping."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import station
from art.props.station import CREAM, PANE


def hat(s: Scene, felt: Paint) -> None:
    s.ball((0, 0.26, 0), (0.1, 0.075, 0.11), felt)
    s.ball((0, 0.235, -0.02), (0.135, 0.016, 0.14), felt)


def picture() -> Array:
    s = Scene(27)
    gear.panelling(s, 1.1, "#684830")
    for x in (-1.35, 0, 1.35):
        with s.at(x, 0.6, 1.05, scale=0.62):
            gear.porthole(s, PANE if x else Paint("#101828"))
    s.box((0, -0.9, 0.7), (6, 1.4, 0.2), Paint("#783030"), 0.1)
    for x, tint, lean in ((-1.15, "#68785c", 9), (1.15, "#885040", -11)):
        with s.at(x, -0.15, 0.3, roll=lean, scale=2.2):
            gear.bust(s, Paint(tint), Paint("#a07858", wear=0.3))
            hat(s, Paint(tint))
    with s.at(-1.05, -0.75, -0.2, roll=9):
        s.rect(-0.45, -0.35, 0.9, 0.7, CREAM)
        s.line([(0, -0.35, -0.01), (0, 0.35, -0.01)])
        for y in np.arange(-0.25, 0.3, 0.11):
            station.print_line(s, -0.4, y, 0.8, 0.035)
    with s.at(0, 0.02, 0.1, scale=2.4):
        pale = Paint("#b0e0dc", glow=0.4, wear=1.6, ink=0.7)
        gear.bust(s, pale, pale)
        hat(s, Paint("#78b0b4", glow=0.3))
        for x, y in s.rng.uniform((-0.22, -0.5), (0.22, -0.12), (12, 2)):
            s.tube([(x, y, -0.16), (x, y - 0.1, -0.16)], [0.001, 0.003, 0.01, 0.004], Paint("#5890a8", ink=0.3))
    return night.hazard(s, station.facing(0, 0.1, 5), night.glow((0, 0.3, -0.6), 0.8, night.COLD, 1.2), moon=0.75)
