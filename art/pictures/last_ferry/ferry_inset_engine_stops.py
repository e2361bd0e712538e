"""Inset: the brass engine telegraph, with its handle upright in the red."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe, ring, rounded, slab
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import station
from art.props.ferry_gear import RUST, TEAK
from art.props.station import BRASS, IRON, PRINT, SIGNAL, SOOT


def picture() -> Array:
    s = Scene(19)
    gear.plating(s, 1.3, "#303c50")
    for x, radius in ((-1.65, 0.14), (-1.3, 0.08), (1.6, 0.12)):
        s.tube([(x, -3, 1), (x, 3, 1)], radius, RUST)
    with s.at(0, -0.15, 0, yaw=-16):
        with s.at(0, -2.4, 0.25):
            lathe(s, [(0.55, 0), (0.3, 0.6), (0.26, 1.1), (0.45, 1.25), (0.4, 1.5)], BRASS, smooth=True)
        slab(s, circle(1.1, 40), 0.01, 0.55, BRASS)
        ring(s, 1.05, 0.09, BRASS)
        s.flat(circle(1), SOOT)
        for sector in range(-3, 4):
            with s.at(roll=sector * 40):
                face = Paint("#e8dcb8", glow=0.35) if sector else SIGNAL
                s.flat([(0, 0), *circle(0.95, 6, 71, 109)], face, -0.01)
                if sector:
                    for bar in range(abs(sector)):
                        s.rect(-0.12, 0.78 - 0.13 * bar, 0.24, 0.06, PRINT, -0.02)
        slab(s, circle(0.3), -0.18, 0, BRASS)
        s.frame(
            rounded(0.3, 0.62, 0.1) + (0, 0.68),
            rounded(0.42, 0.74, 0.14) + (0, 0.68),
            -0.16,
            -0.12,
            Paint("#f0b848", ink=0.2),
        )
        s.tube([(0, 1, -0.14), (0, 1.25, -0.14)], 0.06, BRASS)
        s.tube([(-0.32, 1.32, -0.14), (0.32, 1.32, -0.14)], [0.09, 0.13, 0.09], TEAK)
        s.ball((0, 0, -0.2), 0.1, IRON)
    return night.hazard(s, station.facing(0, 0.3, -9), night.glow((0.2, 0.9, -0.7), 0.6, "#ff4030"))
