"""Inset: a copper kettle, patched with tin and bound with string, still steams."""

from art.paintkit.paper import Array
from art.paintkit.scene import Scene, chamfer
from art.props import answers_things as things
from art.props import belongings
from art.props.belongings import STEEL
from art.props.families import CLOSE, TINKER
from art.props.wayside import IRON


def picture() -> Array:
    s = Scene(144)
    TINKER.bench(s)
    with s.at(0.2, 0, 0, scale=1.2):
        belongings.kettle(s, TINKER.accent, IRON)
        with s.at(0.08, 0.33, -0.62, roll=12):
            s.box((0, 0, 0), (0.4, 0.32, 0.04), STEEL, 0.03)
            for x, y in chamfer(0.3, 0.22, 0)[::2]:
                s.ball((x, y, -0.02), 0.025, IRON, 5)
        things.coil(s, [(-0.78, 0.4, 0), (-0.86, 0.62, 0)], 0.105, 4, 0.025, things.ROPE)
    belongings.steam(s, (-1.02, 1.05, 0), 0.7)
    return TINKER.paint(s, CLOSE)
