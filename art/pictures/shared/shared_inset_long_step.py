"""Inset: the traveller crosses a ravine in a single stride."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import traveller, wayside
from art.props.families import STRIDE, WIDE
from art.props.traveller import BACKLIT, Stance

SPAN = Stance((0, 0.72), 10, ((-0.5, 1.0), (0.58, 1.25)), ((0.7, 0.22), (-0.7, 0.25)), (-20, 50), -4, (-0.9, 0.25))


def picture() -> Array:
    s = Scene(111)
    STRIDE.land(s, drop=3)
    for side in (-1, 1):
        for x, y in ((1.15, -0.02), (1.3, -0.55), (1.85, 0.05)):
            wayside.boulder(s, (side * x, y, 0), (0.62, 0.42, 0.6), Paint("#a87844", wear=1.6))
        wayside.tuft(s, side * 1.2, 0.36, 0, 0.3, 0.3)
    with s.at(0, 0.2, 0):
        traveller.traveller(s, SPAN, BACKLIT)
    return STRIDE.paint(s, WIDE, sun=(0.52, 0.46, 0))
