"""Cardfront: a slim pressure-door frame under lockdown, round a near-black plate."""

from dataclasses import replace

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import Style, paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, grid, mix, rgb, step
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import ship
from art.props.ship import BLACK, CYAN, DARK, RED, STEEL, TEAL, VIOLET, WHITE

SEED = 21
SIZE = (459, 600)
CORNER = 24
W, H = 3.06, 4.0
CAMERA = Camera((0, 0, -12), (0, 0, 0), float(np.degrees(2 * np.arctan(H / 2 / 11.9))))
LIGHT = Lighting(
    (
        Lamp((-3, 4, -5), "#d8f0f4", 1.7, 9, (0, 0, 0), 70),
        *(Lamp((x, -0.1, -0.5), "#ff3c1c", 1.2, 0.5) for x in (-1.4, 1.4)),
    ),
    ambient="#384448", occlusion=0.15, fog_range=(30, 90),
)  # fmt: skip
STYLE = Style(SIZE, line=1.6, border=0, vignette=0, bloom=0.4, shadow="#c8dce8", chroma=1, brush=6)
FIELD = rgb("#0e1316")


def jamb(s: Scene) -> None:
    """The right-hand side of the frame."""
    x = W / 2 - 0.085
    for y, length, lit in ((0.35, 0.75, RED), (-0.55, 0.75, RED), (1.2, 0.3, CYAN)):
        s.box((x, y, -0.12), (0.11, length + 0.08, 0.06), BLACK, 0.025)
        s.box((x, y, -0.16), (0.04, length, 0.02), replace(lit, glow=1.4))
    for y in (1.55, 0.88, -0.1, -1.08):
        s.box((x, y, -0.12), (0.17, 0.11, 0.08), TEAL)
        s.ball((x, y, -0.16), 0.025, WHITE, 5)
    with s.at(x + 0.05, -1.75, roll=90):
        ship.stripes(s, 0, 0, 0.62, 0.1, -0.11)
    for y in (-1, 1):
        s.ball((x - 0.04, y * (H / 2 - 0.125), -0.1), 0.035, STEEL, 6)
    for i in range(3):
        ship.chevron(s, 0.3 + i * 0.17, 0.085 - H / 2, -0.08, replace(VIOLET, glow=1.1), -0.125)
    ship.stripes(s, 0.85, 0.035 - H / 2, 0.48, 0.1, -0.11)


def build() -> Scene:
    s = Scene(SEED)
    s.rect(-2, -2.5, 4, 5, DARK, 0.2)
    with s.at(0, 0, 0.1):
        ship.shutter(s, W, -1.85, -0.55)
    opening = chamfer(W - 0.34, H - 0.34, 0.17)
    s.frame(opening, chamfer(W + 0.1, H + 0.1, 0.02), -0.1, 0.1, Paint("#8c9a9c", wear=1.6, hatch=1.5))
    s.frame(chamfer(W - 0.39, H - 0.39, 0.16), opening, -0.06, 0.1, TEAL)
    s.box((0, 0.085 - H / 2, -0.1), (1.55, 0.14, 0.04), BLACK, 0.03)
    for side in (-1, 1):
        with s.at(scale=(side, 1, 1)):
            jamb(s)
    return s


def picture() -> Array:
    art = paint(build(), CAMERA, LIGHT, STYLE, SEED)
    x, y = grid(art.image.shape)
    dx, dy = SIZE[0] / 2 - abs(x + 0.5 - SIZE[0] / 2), SIZE[1] / 2 - abs(y + 0.5 - SIZE[1] / 2)
    inside = step(27, 32, np.minimum(np.minimum(dx, dy), (dx + dy - 24) / 2 + 0.3 * abs(dx - dy).clip(0, 6)))
    # Rules text runs over the shutter, so it is only hinted at.
    field = (
        FIELD + art.image * (0.06 + 0.15 * step(370, 570, y))[..., None] + art.glow * 0.25 * step(60, 25, dx)[..., None]
    )
    alpha = step(CORNER + 0.5, CORNER - 0.5, np.hypot((CORNER - dx).clip(0), (CORNER - dy).clip(0)))
    return np.dstack([mix(art.image, field, inside), alpha])
