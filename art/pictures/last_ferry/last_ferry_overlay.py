"""The Last Ferry's intrusion: the shore goes out, fog rolls in from every edge, and another ferry stands in it."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array, blur, noise, resize
from art.props import ferry_boat, layers
from art.props import ferry_crossing as crossing
from art.props import ferry_night as night
from art.props.ferry_gear import GHOST


def picture() -> Array:
    s = crossing.build(0)
    first = len(s.paints)
    with s.at(-31, 0, 34, yaw=62):
        ferry_boat.ferry(s, GHOST, GHOST, aboard=False)
    art = crossing.render(s, night.sky(night.FOG, width=crossing.WIDTH), "#8498b0", 190)
    rng, shape = np.random.default_rng(crossing.SEED), art.image.shape[:2]
    other = blur(resize((art.view.part >= first).astype(np.float32), shape), 22)
    ragged = 0.075 * noise(rng, shape, 330, 5, tall=0.16, gain=0.45)
    inward = layers.edges_only(art, ragged)[..., 3]
    fogged = night.billows(art, 0.2 + 0.8 * blur(inward, 70), 0.96 - 0.85 * other)
    layer = layers.edges_only(replace(art, image=fogged, ink=art.ink * 0), ragged)
    layer[..., 3] = 1 - (1 - layer[..., 3]) ** 2.5  # fog thickens faster than other intrusions
    return layer
