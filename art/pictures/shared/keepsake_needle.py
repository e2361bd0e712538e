"""Keepsake: a darning needle, threaded from a reel of red wool."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import answers_things as things
from art.props import keepsakes
from art.props.belongings import STEEL
from art.props.keepsakes import LEATHER


def picture() -> Array:
    s = Scene(29)
    wool = Paint("#d85c48", wear=0.6)
    with s.at(-0.5, 0, 0.2):
        for y in (0, 1.05):
            lathe(s, [(0, y), (0.52, y), (0.52, y + 0.12), (0.1, y + 0.13)], LEATHER)
        things.coil(s, [(0, 0.15, 0), (0, 1.02, 0)], 0.37, 9, 0.06, wool)
    with s.at(0.72, 1.8, -0.5, roll=-24):
        s.tube([(0, -0.22, 0), (0, -1.95, 0)], [0.075, 0.075, 0.06, 0.004], STEEL)
        with s.at(scale=(0.42, 1, 0.6)):
            ring(s, 0.24, 0.085, STEEL)
    s.tube(
        [
            (-0.5, 1, -0.2),
            (-0.3, 1.7, -0.2),
            (0.2, 1.95, -0.3),
            (0.72, 1.8, -0.56),
            (1.05, 1.4, -0.6),
            (0.9, 0.9, -0.5),
            (1.1, 0.5, -0.4),
        ],
        0.04,
        wool,
    )
    return keepsakes.still_life(s, 1.02)
