"""Inset: a knife takes a curl from a stick that is turning into a bird."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import belongings
from art.props.families import CLOSE, TINKER
from art.props.traveller import SHADOW


def picture() -> Array:
    s = Scene(143)
    TINKER.bench(s)
    pine = Paint("#f0d098", wear=0.8)
    with s.at(-0.35, 0, 0):
        s.tube([(0, 0, 0), (0, 0.4, 0)], [0.36, 0.34, 0.34], Paint("#6c4828"), ridges=0.2, sides=24)
        s.tube([(0, 0.4, 0), (0, 0.75, 0)], [0.33, 0.12], pine, sides=7)
        s.tube(
            [(0.75, 1.2, 0), (0.25, 0.95, 0), (-0.15, 1.0, 0), (-0.3, 1.35, 0)],
            [0.05, 0.14, 0.33, 0.24, 0.15],
            pine,
            sides=7,
            rows=9,
        )
        s.ball((-0.33, 1.38, 0), 0.2, pine, 5)
        s.tube([(-0.48, 1.38, 0), (-0.72, 1.36, 0)], [0.07, 0.005], pine, sides=4)
        s.ball((-0.39, 1.42, -0.17), 0.032, SHADOW)
        s.prism([(-0.15, 1.05), (0, 0.88), (0.45, 1.05), (0.05, 1.15)], -0.35, -0.2, Paint("#d8a868"))
    with s.at(0.55, 0.62, -0.45, roll=196, scale=(0.8, -0.9, 0.9)):
        belongings.knife(s, TINKER.accent)
    for x, y, z in ((-0.35, 0.55, -0.45), (0.3, 0.13, -0.6), (0.8, 0.13, -0.3), (-0.9, 0.13, -0.5)):
        things.coil(s, [(x, y, z), (x + 0.12, y, z - 0.15)], 0.1, 2, 0.03, pine)
    return TINKER.paint(s, CLOSE)
