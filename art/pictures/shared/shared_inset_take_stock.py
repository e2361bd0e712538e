"""Inset: all that the traveller owns, laid out in order on a green blanket."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import belongings
from art.props.belongings import CREAM
from art.props.families import ABOVE, PATIENCE


def picture() -> Array:
    s = Scene(105)
    PATIENCE.land(s)
    with s.at(0, 0.08, 0, yaw=-6):
        belongings.sheet(s, 2.45, 2.3, Paint("#548438", wear=1.2), 0.05)
        for x in (-1.1, 1.1):
            s.box((x, 0.02, 0), (0.07, 0.02, 2.3), Paint("#c8d890", ink=0))
        with s.at(-0.62, 0.03, 0.35, scale=0.6):
            belongings.mug(s, CREAM)
        turn = np.linspace(0, 21, 60)
        radius = 0.08 + turn * 0.016
        things.rope(
            s, np.column_stack([0.52 + radius * np.cos(turn), turn * 0 + 0.08, 0.5 + radius * np.sin(turn)]), 0.045
        )
        with s.at(-0.05, 0.09, -0.25, pitch=90, scale=0.95):
            belongings.knife(s, Paint("#a85830"))
        with s.at(-0.8, 0.08, -0.75, pitch=90, roll=90, scale=0.75):
            belongings.key(s)
        for x in (0.3, 0.7):
            with s.at(x, 0.06, -0.75, pitch=90):
                belongings.coin(s, 0.16)
    return PATIENCE.paint(s, ABOVE)
