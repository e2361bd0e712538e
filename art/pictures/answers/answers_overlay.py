"""Answers, Act 2: eleven violet fractures hang in the hall."""

from dataclasses import replace

import numpy as np

from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, noise
from art.paintkit.scene import Paint
from art.props import answers_hall as hall
from art.props.answers_fracture import VIVID
from art.props.answers_moods import SEED


def picture() -> Array:
    scene = hall.build(Paint("#e4d4e8", glow=1), Paint("#d8b088", glow=0.7, ink=0.6))
    first = len(scene.paints)
    lamps = [Lamp((x * 1.3, y * 1.15, z + 1.5), "#a878ff", 1.3, 1.5) for x, y, z in hall.hang_fractures(scene, VIVID)]
    lamps += [Lamp((-1.5, 6.5, 2), "#e0d0d8", 0.6, 8, (1, 3, 9)), Lamp((0, 5, 15), "#d8c0e8", 1, 7)]
    light = Lighting(tuple(lamps), "#342c3c", "#a08ca8", (8, 58), exposure=1.1)
    art = paint(scene, hall.CAMERA, light, replace(hall.STYLE, chroma=0.95, shadow="#d4c8ec", bloom=0.8), SEED)
    return hall.cut_out(art, first, 0.012 * noise(np.random.default_rng(SEED), art.image.shape, 24, 3))
