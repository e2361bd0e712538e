"""Inset: a knife parts a taut rope, and the strands spring back."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import belongings
from art.props.families import PARTING, WIDE


def picture() -> Array:
    s = Scene(125)
    PARTING.land(s, drop=3)
    with s.at(0, 0.8, -0.3, roll=-14):
        for side in (-1, 1):
            things.rope(s, [(side * 2, 0, 0), (side * 1, 0, 0), (side * 0.42, -0.06, 0)], 0.12, Paint("#d8c090"))
            for y in np.linspace(-0.24, 0.24, 8):
                strand = [
                    (side * 0.5, y * 0.3 - 0.05, 0),
                    (side * 0.33, y * 0.5 - 0.06, 0),
                    (side * s.rng.uniform(0.14, 0.25), y - 0.08, 0),
                ]
                s.tube(strand, [0.035, 0.008], things.ROPE)
        with s.at(0.1, 0.42, -0.15, roll=-102, scale=1.05):
            belongings.knife(s, PARTING.accent)
    return PARTING.paint(s, WIDE)
