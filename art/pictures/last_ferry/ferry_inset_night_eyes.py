"""Inset: the ship's cat, black against the moon, looks a little to one side."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle, ring
from art.props import ferry_night as night
from art.props import station, wayside
from art.props.eden_clay import Garden, Limb, melt
from art.props.ferry_gear import TEAK
from art.props.station import BRASS, SOOT, TEAL

FUR = Paint("#30384c", wear=0.6, shine=0.15)


def picture() -> Array:
    s = Garden(7)
    s.flat(circle(1.85, 48) + (0.1, 0.3), Paint("#f4ecc0", glow=0.8), 2)
    limbs = [
        Limb([(0.35, -1.7, 0.3), (0.2, -1, 0.2), (0, -0.4, 0.1)], [0.85, 0.68, 0.45], 0.1),
        Limb([(-0.2, 0.12, 0), (0.2, 0.12, 0)], 0.6, 0.2),
        Limb([(-0.1, -0.16, -0.5), (0.1, -0.16, -0.5)], 0.15, 0.1),
        Limb([(1, -1.7, 0.3), (1.4, -1, 0.3), (1.2, -0.5, 0.3), (1.4, -0.2, 0.3)], [0.14, 0.13, 0.1]),
        *(Limb([(x * 0.42, 0.5, 0), (x * 0.68, 1.12, 0)], [0.3, 0.02], 0.06, 0.6) for x in (-1, 1)),
    ]
    s.skin(melt(limbs, 0.03), [FUR])
    for side in (-1, 1):
        with s.at(side * 0.33, 0.2, -0.56, roll=side * 14):
            s.ball((0, 0, 0), (0.25, 0.19, 0.08), Paint("#e8b020", glow=1, core="#f8e060"))
        s.ball((side * 0.33 - 0.07, 0.2, -0.64), (0.075, 0.15, 0.02), SOOT)
        s.ball((side * 0.33 - 0.03, 0.27, -0.67), 0.028, Paint("#ffffff", glow=1, ink=0), 5)
        s.flat([(side * 0.4, 0.68), (side * 0.63, 0.58), (side * 0.63, 0.95)], Paint("#986870"), -0.2)
        for rise in (-0.18, 0, 0.16):
            whisker = [
                (side * 0.2, -0.17, -0.66),
                (side * 0.6, rise / 2 - 0.14, -0.66),
                (side * 1.05, rise - 0.24, -0.6),
            ]
            wayside.streak(s, whisker, 0.01, Paint("#e8f0e8", glow=0.7, ink=0))
        s.line([(0, -0.12, -0.68), (0, -0.2, -0.68), (side * 0.12, -0.25, -0.66)], 1.3)
    s.flat([(-0.08, -0.03), (0.08, -0.03), (0, -0.13)], Paint("#d89890"), -0.68)
    with s.at(0.03, -0.56, 0.08, pitch=75):
        ring(s, 0.54, 0.06, TEAL)
    s.ball((0, -0.82, -0.5), 0.11, BRASS)
    s.tube([(-3, -1.42, -0.7), (3, -1.42, -0.7)], 0.16, TEAK)
    return night.reward(s, station.facing(0, 0.1), air=night.sky(night.FAIR[:3], stars=60))
