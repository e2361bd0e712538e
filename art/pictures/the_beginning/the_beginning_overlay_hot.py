"""The Beginning, Act 1: the kitchen on the night itself, hot and cracking at its edges."""

from dataclasses import replace

import numpy as np

from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, noise
from art.paintkit.scene import Paint
from art.props import house, kitchen, layers
from art.props.answers_archive import FACE_UP
from art.props.answers_moods import SEED, sky


def picture() -> Array:
    s = kitchen.build(Paint("#ff9040", glow=1.2, core="#ffd890"))
    with s.at(z=kitchen.BACK - 0.03):
        for x, y, heading in ((-3.3, 2.85, -15), (-1.9, 2.9, -25), (1.6, 2.9, -170), (3.2, 1.75, -170)):
            house.hot_crack(s, (x, y), heading, 1.3)
    with s.at(kitchen.LEFT + 0.03, yaw=-90):
        for x, y, heading in ((4.2, 2.8, -50), (4.1, 1.1, 20)):
            house.hot_crack(s, (x, y), heading, 1.4)
    with s.at(y=0.01, pitch=FACE_UP):
        for x, y, heading in ((-2.2, 2.2, 100), (-3.1, 3.9, 10), (2.2, 2.3, 85), (3.1, 3.6, 160)):
            house.hot_crack(s, (x, y), heading, 1.5)
    with s.at(y=kitchen.CEILING - 0.01, pitch=-FACE_UP):
        for x, y, heading in ((-2.4, -3.4, -60), (-0.3, -3.3, -100), (2.3, -3.4, -110)):
            house.hot_crack(s, (x, y), heading, 1.6)
    lamps = (
        Lamp((1, 2.0, 3.3), "#ff9050", 0.6, 2.6, (0.5, 0, 3.6), 150),
        *(Lamp((x, y, 4.5), "#ff7038", 1.1, 0.9) for x, y in ((-2.5, 2.2), (2.3, 2.2), (0, 2.3), (-2.5, 0.6))),
        Lamp((-2.4, 2.0, 6.3), "#ffc880", 1.8, 1.3),
    )
    light = Lighting(lamps, "#342224", "#602820", (9, 50), 0.4, 1.1, sky("#301820", "#903820", "#c05828", (0.5, 0.4)))
    art = paint(s, kitchen.CAMERA, light, replace(kitchen.STYLE, chroma=0.95, shadow="#e4c8c8", bloom=0.7), SEED)
    return layers.edges_only(art, 0.04 * noise(np.random.default_rng(SEED), art.image.shape, 150, 6, tall=1.6))
