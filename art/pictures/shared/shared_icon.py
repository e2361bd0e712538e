"""Icon: a violet door ajar, in shapes bold enough for 16 px."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import Style, paint
from art.paintkit.light import Lighting
from art.paintkit.paper import Array, grid, step
from art.paintkit.scene import Paint, Scene

SEED = 43
SIZE = 256
CAMERA = Camera((0, 0, -12), (0, 0, 0), 10)  # the frame spans about -1.05..1.05


def arch(half: float, top: float) -> Array:
    turn = np.linspace(0, np.pi, 8)
    return np.array(
        [(half, -0.86), *zip(half * np.cos(turn), top - half + half * np.sin(turn), strict=True), (-half, -0.86)]
    )


def build() -> Scene:
    s = Scene(SEED)
    s.rect(-2, -2, 4, 4, Paint("#100818", glow=0.9, wear=0), 0.2)
    s.frame(arch(0.48, 0.66), arch(0.74, 0.92), -0.1, 0, Paint("#8440ff", glow=1, wear=1.4), skip=0)
    s.flat(arch(0.5, 0.68), Paint("#f4ecff", glow=1.5, wear=0.5), 0.05)
    s.prism(
        [(-0.5, -0.86), (0.02, -0.76), (0.02, 0.52), (-0.24, 0.52), (-0.5, 0.32)], -0.02, 0, Paint("#241050", glow=1)
    )
    s.ball((-0.1, -0.16, -0.04), 0.055, Paint("#f4ecff", glow=1.3))
    return s


def picture() -> Array:
    style = Style((SIZE, SIZE), 3, "#ffffff", line=2.6, hatch=0, lift=0, chroma=1, bloom=0.3, vignette=0, border=0)
    image = paint(build(), CAMERA, Lighting((), fog_range=(50, 99)), style, SEED).image
    x, y = (abs(axis - (SIZE - 1) / 2) - SIZE / 2 + 40 for axis in grid(image.shape))
    return np.dstack([image, step(40.5, 39.5, np.hypot(x.clip(0), y.clip(0)))])
