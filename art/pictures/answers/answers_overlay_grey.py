"""Answers, Act 3: the colour runs out of the hall and the fractures go pale."""

from dataclasses import replace

import numpy as np

from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import LUMA, Array, mix, noise, rgb, step
from art.paintkit.scene import Paint
from art.props import answers_hall as hall
from art.props.answers_fracture import PALE
from art.props.answers_moods import SEED

LIGHT = Lighting(
    (Lamp((-1.5, 6.5, 2), "#e8f0ff", 1.1, 8, (1, 3, 9)), Lamp((0, 5, 15), "#e8f0ff", 1.1, 8)),
    ambient="#484c54", fog="#b0b8c4", fog_range=(5, 50), exposure=1.1,
)  # fmt: skip


def picture() -> Array:
    scene = hall.build(Paint("#dce4ec", glow=1), Paint("#b0b0b0", ink=0.6))
    first = len(scene.paints)
    hall.hang_fractures(scene, PALE)
    art = paint(scene, hall.CAMERA, LIGHT, replace(hall.STYLE, paper="#e8e8ec", bloom=0.35), SEED)
    runs = noise(np.random.default_rng(SEED), art.image.shape, 26, 4, tall=14, gain=0.7)
    drained = mix(rgb("#0e1622"), rgb("#eef6ff"), (art.image @ LUMA * 1.15).clip(0, 1))
    drained = mix(drained, rgb("#7c8ca0"), 0.08 + 0.2 * step(0.3, 1.6, runs) * step(0.7, 0.5, art.image @ LUMA))
    return hall.cut_out(replace(art, image=drained), first, 0.045 * runs)
