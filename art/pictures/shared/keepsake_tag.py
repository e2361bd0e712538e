"""Keepsake: a buff luggage tag with a rose stamp, on a loop of string."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring
from art.props import answers_things as things
from art.props import belongings, keepsakes


def picture() -> Array:
    s = Scene(25)
    with s.at(-0.45, 1.5, 0, roll=42, yaw=10, scale=1.75):
        belongings.tag(s, Paint("#e8c888", wear=1.4))
        with s.at(0.06, -0.66, -0.01, scale=(1, 1, 0.2)):
            ring(s, 0.15, 0.025, Paint("#d84868", ink=0))
            s.flat(circle(0.09, 4), Paint("#d84868", ink=0))
    things.rope(
        s,
        [(-0.45, 1.5, -0.08), (-0.6, 1.95, 0), (-1, 2.0, 0), (-1.1, 1.55, 0), (-0.8, 1.35, 0), (-0.45, 1.5, -0.08)],
        0.035,
    )
    return keepsakes.still_life(s, 1.1)
