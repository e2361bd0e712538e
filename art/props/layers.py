"""Cutting the layers that go over something else: overlays and cardfronts."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import Painting
from art.paintkit.paper import Array, blur, grid, mix, rgb, step

CLEAR = 0.46  # share of an overlay that stays fully transparent
CARD = (459, 600)
CARD_CAMERA = Camera((0, 0, -20), (0, 0, 0), 17.06)  # one unit is 100 pixels


def edges_only(art: Painting, ragged: Array) -> Array:
    """RGBA that keeps the top and sides of a painting; `ragged` roughens the boundary."""
    x, y = grid(art.image.shape)
    u, v = x / x.max() * 2 - 1, y / y.max() * 2 - 1.15
    reach = (abs(u) ** 2.8 + abs(v * 0.92) ** 2.8) ** (1 / 2.8) + ragged + 0.05 * art.ink
    start = float(np.quantile(reach, CLEAR))
    alpha = np.round(step(start, start + 0.3, reach) * 23) / 23  # fewer levels keep the file small
    return np.dstack([art.image * (blur(alpha, 3) > 0)[..., None], alpha])


def card_rim(image: Array, field: str) -> Array:
    """RGBA that keeps a rim of 30 pixels, sinks the rest into `field` and rounds the corners."""
    x, y = grid(image.shape)
    across, down = abs(x - (CARD[0] - 1) / 2), abs(y - (CARD[1] - 1) / 2)
    inside = step(202, 196, across) * step(272, 266, down)
    dimmed = rgb(field) + blur(image, 0.8) * (0.06 + 0.1 * step(400, 540, y))[..., None]
    beyond_corner = np.hypot((across - CARD[0] / 2 + 22).clip(0), (down - CARD[1] / 2 + 22).clip(0))
    return np.dstack([mix(image, dimmed, inside), step(22.8, 21.6, beyond_corner)])
