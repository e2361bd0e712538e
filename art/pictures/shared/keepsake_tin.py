"""Keepsake: a blue tea tin with a leaf on its side and its lid ajar."""

from art.paintkit import flora
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring
from art.props import keepsakes
from art.props.belongings import CREAM
from art.props.keepsakes import BRASS


def picture() -> Array:
    s = Scene(28)
    enamel = Paint("#3c68b8", shine=0.4, wear=1.5)
    with s.at(yaw=26):
        s.box((0, 0.72, 0), (1.4, 1.4, 1.1), enamel)
        for y in (0.06, 1.4):
            s.box((0, y, 0), (1.47, 0.12, 1.17), BRASS)
        s.box((0, 1.43, 0), (1.3, 0.08, 1), Paint("#382818", wear=2))
        with s.at(0, 0.72, -0.56):
            s.flat(circle(0.47), CREAM)
            ring(s, 0.48, 0.035, BRASS)
            with s.at(-0.22, -0.3, -0.08, roll=-35):
                flora.leaf(s, 0.76, Paint("#589038"), 0, 4)
        with s.at(0, 1.68, 0, roll=14):
            s.box((0, 0, 0), (1.5, 0.14, 1.2), enamel)
            s.ball((0, 0.17, 0), 0.13, BRASS)
    return keepsakes.still_life(s, 0.98)
