"""Keepsake: a brass hand bell, tipped to show its clapper."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import keepsakes
from art.props.keepsakes import BRASS, IRON, TIN, WOOD


def picture() -> Array:
    s = Scene(10)
    with s.at(-0.27, 0.45, roll=-26, pitch=26, scale=1.12):
        lathe(s, [(0.76, 0), (0.6, 0.2), (0.48, 0.55), (0.42, 0.85), (0.26, 1.02), (0.05, 1.06)], BRASS, smooth=True)
        lathe(s, [(0.72, 0.01), (0.55, 0.2), (0, 0.5)], Paint("#402c14"))
        for y, radius, thickness in ((0, 0.75, 0.05), (0.24, 0.585, 0.018), (0.76, 0.445, 0.018), (1.08, 0.13, 0.05)):
            with s.at(y=y, pitch=90):
                ring(s, radius, thickness, BRASS)
        lathe(s, [(0.13, 1.08), (0.08, 1.25), (0.13, 1.55), (0.19, 1.8), (0.12, 1.98), (0, 2.02)], WOOD, smooth=True)
        s.tube([(0, 0.4, 0), (0.1, -0.1, -0.2)], 0.04, IRON)
        s.ball((0.1, -0.12, -0.2), 0.16, TIN)
    return keepsakes.still_life(s, 1.15, 0.7)
