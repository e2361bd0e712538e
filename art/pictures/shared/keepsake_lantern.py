"""Keepsake: a storm lantern, alight."""

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import keepsakes
from art.props.keepsakes import BRASS, IRON, TIN

ENAMEL = Paint("#a04830", shine=0.6, wear=1.6)


def picture() -> Array:
    s = Scene(5)
    lathe(s, [(0.6, 0), (0.6, 0.06), (0.54, 0.08), (0.54, 0.3), (0.3, 0.42), (0.26, 0.56)], ENAMEL)
    globe = Paint("#d87820", glow=0.85, core="#ffc050", wear=0.5)
    lathe(s, [(0.26, 0.55), (0.44, 0.8), (0.42, 1.1), (0.26, 1.42)], globe, smooth=True)
    s.tube(
        [(0, 0.72, -0.46), (0.02, 0.95, -0.46), (-0.02, 1.2, -0.46)],
        [0.03, 0.11, 0.07, 0.005],
        Paint("#fff8d8", glow=2, ink=0.4),
    )
    lathe(s, [(0.36, 1.38), (0.24, 1.52), (0.22, 1.7), (0.36, 1.72), (0.2, 1.84), (0, 1.87)], ENAMEL)
    for k in (-1, 1):
        path = [(0.5, 0.25), (0.66, 0.5), (0.66, 1.0), (0.6, 1.48), (0.2, 1.62)]
        s.tube([(k * x, y, 0) for x, y in path], 0.065, ENAMEL)
        s.tube(
            [(k * 0.6, 0.62, -0.05), (k * 0.25, 0.9, -0.45), (-k * 0.25, 1.3, -0.3), (-k * 0.6, 1.35, 0)], 0.016, IRON
        )
    with s.at(y=1.45, scale=(1, 1.3, 1)):
        ring(s, 0.64, 0.03, TIN, 0, 180)
    s.ball((0.25, 0.48, -0.32), 0.075, BRASS)
    return keepsakes.still_life(s, 1.1, 1.1, (Lamp((0, 1, -0.7), "#ffb050", 2.5, 1),))
