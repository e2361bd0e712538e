"""The Beginning, Act 2: the colour runs out of the kitchen like rain down a pane."""

from dataclasses import replace

import numpy as np

from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import LUMA, Array, mix, noise, rgb, step
from art.paintkit.scene import Paint
from art.props import kitchen, layers
from art.props.answers_moods import SEED, sky

LIGHT = Lighting(
    (Lamp((0.35, 1.9, 4.8), "#e8f0ff", 1, 2.4, (0.3, 0, 3), 150), Lamp((0, 1.9, 2.4), "#e8f0ff", 0.8, 3.2)),
    ambient="#484c54", fog="#b0b8c4", fog_range=(9, 50), occlusion=0.4, exposure=1.1,
    sky=sky("#687488", "#a0acbc", "#b0b8c4", (0.5, 0.4)),
)  # fmt: skip


def picture() -> Array:
    art = paint(kitchen.build(Paint("#b0b0b0")), kitchen.CAMERA, LIGHT, replace(kitchen.STYLE, hatch=0.6), SEED)
    rng, value = np.random.default_rng(SEED), art.image @ LUMA
    runs = noise(rng, value.shape, 26, 4, tall=14, gain=0.7)
    drained = mix(rgb("#0e1622"), rgb("#dcecff"), (value * 1.15).clip(0, 1))
    drained = mix(drained, rgb("#7c8ca0"), 0.12 + 0.25 * step(0.3, 1.6, runs))
    drained = mix(drained, rgb("#d0e0f0"), 0.5 * step(2.1, 2.7, noise(rng, value.shape, 3.5, tall=16)))
    return layers.edges_only(replace(art, image=drained), 0.045 * runs)
