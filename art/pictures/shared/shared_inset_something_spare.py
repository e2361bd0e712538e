"""Inset: a brass matchbox slides open on one last match."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.paintkit.shapes import circle, rounded
from art.props.belongings import CREAM
from art.props.families import ABOVE, THRIFT


def picture() -> Array:
    s = Scene(137)
    THRIFT.bench(s)
    with s.at(0, 0, -0.1, yaw=-24):
        s.box((-0.5, 0.19, 0), (1.15, 0.38, 1), THRIFT.accent)
        s.rect(-1, 0.08, 1, 0.22, Paint("#6c4028", wear=2), -0.505)
        with s.at(-0.5, 0.385, 0, pitch=90):
            s.flat(rounded(0.9, 0.76, 0.1), Paint("#3060b0"))
            s.flat(circle(0.3, 4), THRIFT.accent, -0.005)
        with s.at(0.5, 0, 0, pitch=90):
            s.frame(chamfer(1, 0.84, 0.01), chamfer(1.08, 0.92, 0.01), -0.32, 0, CREAM)
            s.rect(-0.5, -0.42, 1, 0.84, Paint("#48403c"), -0.1)
        s.tube([(0.15, 0.2, -0.2), (1.1, 0.52, 0.1)], 0.05, Paint("#f8dca0"), sides=4)
        s.ball((1.1, 0.53, 0.1), (0.13, 0.095, 0.095), Paint("#e84828", glow=0.3))
    return THRIFT.paint(s, ABOVE)
