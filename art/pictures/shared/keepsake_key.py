"""Keepsake: a brass key with a trefoil bow."""

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.paintkit.shapes import circle, lathe, ring
from art.props import keepsakes
from art.props.keepsakes import BRASS


def picture() -> Array:
    s = Scene(3)
    with s.at(0.03, 1.1, pitch=28), s.at(roll=48):
        for x, y in circle(0.28, 3, 90, 450):
            with s.at(x, y + 0.8):
                ring(s, 0.24, 0.08, BRASS)
        lathe(s, [(0, -1.3), (0.1, -1.24), (0.1, 0.55)], BRASS)
        for y, radius in ((0.4, 0.19), (0.26, 0.15), (-0.45, 0.14)):
            s.ball((0, y, 0), (radius, 0.07, radius), BRASS)
        s.box((-0.17, -0.88, 0), (0.26, 0.56, 0.1), BRASS)
        for y, length in ((-1.09, 0.3), (-0.88, 0.16), (-0.67, 0.3)):
            s.box((-0.3 - length / 2, y, 0), (length, 0.14, 0.1), BRASS)
    return keepsakes.still_life(s, 1.12, 2.4)
