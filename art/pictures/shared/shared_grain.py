"""The tooth of the page's paper, as a tile of dark specks. A picture is far cheaper to draw than an SVG filter."""

import numpy as np

from art.paintkit.paper import Array, F, rgb

SIZE = 128


def picture() -> Array:
    specks = np.random.default_rng(3).standard_normal((SIZE, SIZE))
    specks = specks + 0.5 * (np.roll(specks, 1, 0) + np.roll(specks, 1, 1))
    alpha = np.round((0.05 + 0.04 * specks).clip(0, 1) * 40) / 40
    return np.dstack([np.broadcast_to(rgb("#211408"), (SIZE, SIZE, 3)), alpha]).astype(F)
