"""The Beginning cardfront: a painted door frame, with a child's height marked up both of its posts."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring, stroke
from art.props import house, kin, layers
from art.props.answers_archive import WALNUT
from art.props.answers_moods import SEED, key
from art.props.trilogy_moods import GOLD


def surround() -> Scene:
    s = Scene(SEED)
    gloss = Paint("#f0dcb0", wear=1.3, hatch=0.6)
    s.rect(-3, -4, 6, 8, WALNUT, 0.1)
    for side in (-1, 1):
        s.box((side * 2.16, 0, 0), (0.32, 6, 0.1), gloss)
        s.box((side * 2.02, 0, -0.04), (0.05, 5.4, 0.1), house.PINE)
        for i, y in enumerate(np.cumsum(s.rng.uniform(0.28, 0.5, 11)) - 2.3):
            crayon = Paint(("#c04028", "#305890", "#38302c")[i % 3], ink=0, wear=0.5)
            stroke(s, [(side * 2.06, y), (side * 2.27, y + s.rng.normal(0, 0.015))], 0.055, crayon, -0.06)
        with s.at(side * 2.13, 2.83, -0.1):
            s.box((0, 0, 0), (0.38, 0.38, 0.1), gloss)
            ring(s, 0.09, 0.07, house.PINE)
    s.box((0, 2.86, 0), (4.6, 0.32, 0.1), gloss)
    s.box((0, 2.72, -0.04), (4, 0.05, 0.1), house.PINE)
    for x, y in circle(1, 9, 10, 170):
        stroke(s, [(x * 0.3, 2.72 + y * 0.12), (x * 0.85, 2.74 + y * 0.26)], 0.04, kin.JUMPER, -0.1)
    s.flat(circle(0.2, 12, 0, 180) + (0, 2.7), Paint("#ffb840", glow=0.9), -0.12)
    with s.at(z=-0.08):
        house.tiles(s, (-2.4, 2.4, -3.02, -2.7), 0.32, (house.CHINA, house.GINGHAM))
    return s


def picture() -> Array:
    mood = replace(
        GOLD.mood, style=replace(GOLD.mood.style, size=layers.CARD, border=0, vignette=0, line=1.6, bloom=0.3)
    )
    art = mood.paint(surround(), layers.CARD_CAMERA, key((-4, 6, -9), (0, 0, 0), "#ffe0b0", 1.7), fog=(50, 90))
    return layers.card_rim(art.image, "#14100c")
