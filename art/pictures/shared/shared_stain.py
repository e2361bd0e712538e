"""Broad stains on the page's paper. Noise shaped by frequency, so that the tile has no seam."""

import numpy as np

from art.paintkit.paper import Array, F, rgb

SHAPE = (256, 448)


def picture() -> Array:
    frequency = np.hypot(np.fft.fftfreq(SHAPE[0])[:, None] * 0.7, np.fft.fftfreq(SHAPE[1]))
    spectrum = np.fft.fft2(np.random.default_rng(7).standard_normal(SHAPE)) / (frequency + 0.008) ** 1.9
    stains = np.fft.ifft2(spectrum).real
    alpha = (0.07 + 0.06 * (stains - stains.mean()) / stains.std()).clip(0, 1)
    return np.dstack([np.broadcast_to(rgb("#291204"), (*SHAPE, 3)), alpha]).astype(F)
