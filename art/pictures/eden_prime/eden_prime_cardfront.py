"""Eden Prime card front: fruiting vines round a dark field, lit gold on one side and violet on the other."""

from dataclasses import replace

import numpy as np

from art.paintkit import flora
from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, grid, mix, noise, rgb, step
from art.paintkit.scene import spline
from art.props import eden_plants as plants
from art.props.eden_air import FRONT, REWARD, VIOLET
from art.props.eden_clay import Garden

SEED = 8
WIDTH, HEIGHT, CORNER = 459, 600, 22
HALF_FRAME = (
    (0, -1.39),
    (0.6, -1.39),
    (0.98, -1.36),
    (1.05, -1),
    (1.05, -0.3),
    (1.05, 0.4),
    (1.05, 1),
    (0.98, 1.37),
    (0.6, 1.4),
    (0, 1.41),
)


def build() -> Garden:
    s = Garden(SEED)
    stem = spline(np.insert(HALF_FRAME, 2, 0, 1), 120)
    heading = np.gradient(stem, axis=0)
    for side in (-1, 1):
        with s.at(scale=(side, 1, 1)):
            for phase in (0, 2.1, 4.2):
                twist = np.arange(120) * 0.36 + phase
                s.tube(
                    stem + 0.022 * np.column_stack([np.cos(twist), np.cos(twist), np.sin(twist)]),
                    0.017,
                    plants.BARK,
                    rows=240,
                )
            for i in range(3, 108, 3):
                roll = np.degrees(np.arctan2(-heading[i, 0], heading[i, 1])) + (-1) ** i * s.rng.uniform(15, 40)
                with s.at(*stem[i] - (0, 0, 0.05), roll=roll, pitch=-12):
                    flora.leaf(s, s.rng.uniform(0.14, 0.21), plants.LEAVES[i % 9 // 3], 0.1, 3)
            for y in (-0.75, 0.05, 0.8):
                with s.at(1.02, y + side * 0.1, -0.15):
                    plants.flower(s, 0.06, plants.BLOSSOM[1 + side], plants.RIND, 6)
            with s.at(0.96, -1.27, -0.2, roll=-12):
                if side > 0:
                    plants.fruit(s, 0.085)
                else:
                    plants.fruit(s, 0.085, replace(plants.RIND, colour="#7038b0", core=VIOLET))
            with s.at(0.62, -1.5, 0.4, roll=12):
                plants.fern(s, 1.05, plants.GREENS[1], 6)
    return s


def picture() -> Array:
    light = Lighting(
        (Lamp((2, 1, -2), "#ffe4a8", 2.2, 2.8), Lamp((-2, 0, -1.6), VIOLET, 2.2, 2.4)),
        ambient="#586860", occlusion=0.08, sky=np.full((8, 8, 3), 0.04, np.float32),
    )  # fmt: skip
    art = paint(build(), FRONT, light, replace(REWARD, size=(WIDTH, HEIGHT), line=1.3, border=0, vignette=0), SEED)
    shape = (HEIGHT, WIDTH)
    x, y = grid(shape)
    dx, dy = abs(x - WIDTH / 2 + 0.5) - WIDTH / 2 + CORNER, abs(y - HEIGHT / 2 + 0.5) - HEIGHT / 2 + CORNER
    inset = CORNER - np.hypot(dx.clip(0), dy.clip(0)) - np.maximum(dx, dy).clip(None, 0)
    field = rgb("#0e1512") * (1 + 0.08 * noise(np.random.default_rng(SEED), shape, 90, 4))[..., None]
    # Whatever lies behind the vines is only a ghost, since the rules are printed over it.
    solid, near = art.view.solid[::2, ::2], art.view.depth[::2, ::2] < 6.08
    shown = np.where(solid & near & (inset < 52), step(70, 28, inset), 0.13 * solid)
    return np.dstack([mix(field, art.image, shown), step(-0.5, 0.5, inset)])
