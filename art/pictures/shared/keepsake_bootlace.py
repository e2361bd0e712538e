"""Keepsake: a spare lace, tied in a bow, with brass tips."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import keepsakes
from art.props.keepsakes import BRASS


def picture() -> Array:
    s = Scene(23)
    lace = Paint("#e8983c", wear=1.2)
    for side in (-1, 1):
        with s.at(0, 1.25, 0, roll=6, scale=(side, 1, 1)):
            things.rope(
                s,
                [(0, 0, 0), (0.4, 0.5, 0), (0.95, 0.62, 0), (1.02, 0.2, -0.1), (0.5, 0, -0.1), (0, 0, 0)],
                0.075,
                lace,
            )
            things.rope(s, [(0, 0, 0), (0.3, -0.3, 0), (0.35, -0.65, 0), (0.62, -0.85, 0)], 0.075, lace)
            s.tube([(0.6, -0.84, 0), (0.98, -1.02, 0)], [0.07, 0.05], BRASS)
    things.coil(s, [(-0.13, 1.24, -0.03), (0.13, 1.27, -0.03)], 0.12, 3, 0.06, lace)
    return keepsakes.still_life(s, 1.05)
