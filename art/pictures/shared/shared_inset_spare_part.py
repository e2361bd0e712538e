"""Inset: a copper cog leans on the bench, between a spring and a nut."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.paintkit.shapes import circle
from art.props import answers_things as things
from art.props import belongings
from art.props.belongings import STEEL
from art.props.families import CLOSE, TINKER


def picture() -> Array:
    s = Scene(145)
    TINKER.bench(s)
    with s.at(-0.1, 0.8, 0.2, yaw=-20, pitch=10, scale=0.68):
        s.frame(circle(0.68, 24), circle(0.95, 24), -0.1, 0.1, replace(TINKER.accent, ink=0.3))
        belongings.wheel(s, TINKER.accent, TINKER.accent, 5)
        for roll in range(0, 360, 30):
            with s.at(roll=roll):
                s.prism([(-0.14, 0.92), (0.14, 0.92), (0.08, 1.2), (-0.08, 1.2)], -0.1, 0.1, TINKER.accent)
    things.coil(s, [(0.92, 0.03, -0.3), (0.98, 0.8, -0.3)], 0.16, 6, 0.035, STEEL)
    with s.at(-0.85, 0.2, -0.55, yaw=20):
        s.frame(circle(0.1, 6), circle(0.22, 6), -0.07, 0.07, STEEL)
    return TINKER.paint(s, CLOSE)
