"""Cardfront: a pressure-door frame with red bars and warning stripes, round a near-black plate."""

from dataclasses import replace

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import Style, paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, grid, mix, rgb, step
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import ship
from art.props.ship import BLACK, CYAN, DARK, RED, TEAL, VIOLET, WHITE
from art.props.ship_gear import YELLOW

SEED = 21
SIZE = (459, 600)
CORNER = 24
W, H = 3.06, 4.0
RIM = 0.21  # 31 px
CAMERA = Camera((0, 0, -12), (0, 0, 0), float(np.degrees(2 * np.arctan(H / 2 / 11.9))))
LIGHT = Lighting(
    (
        Lamp((-3, 4, -5), "#d8f0f4", 2.1, 9, (0, 0, 0), 70),
        *(Lamp((x, -0.1, -0.5), "#ff3c1c", 1.2, 0.5) for x in (-1.4, 1.4)),
    ),
    ambient="#687478", occlusion=0.15, fog_range=(30, 90),
)  # fmt: skip
STYLE = Style(SIZE, line=1.6, border=0, vignette=0, bloom=0.4, shadow="#c8dce8", chroma=1, brush=6)
FIELD = rgb("#0e1316")


def warning(s: Scene, length: float) -> None:
    """A yellow band along +x, slashed with black."""
    s.rect(0, 0, length, RIM, YELLOW, -0.11)
    for x in np.arange(0, length - 0.2, 0.2):
        s.flat([(x, 0), (x + 0.07, 0), (x + 0.2, RIM), (x + 0.13, RIM)], BLACK, -0.115)


def jamb(s: Scene) -> None:
    """The right-hand side of the frame."""
    x = W / 2 - RIM / 2
    for y in (0.62, -0.2):
        s.box((x, y, -0.12), (0.14, 0.66, 0.06), BLACK, 0.03)
        s.box((x, y, -0.16), (0.1, 0.6, 0.02), replace(RED, glow=1.3), 0.025)
    s.box((x, 1.3, -0.12), (RIM * 0.8, 0.42, 0.06), TEAL, 0.03)
    for y in (1.18, 1.3, 1.42):
        s.box((x, y, -0.16), (0.11, 0.08, 0.02), CYAN)
    for y in (1.04, 0.21, -0.62):
        s.box((x - 0.01, y, -0.14), (RIM + 0.03, 0.11, 0.1), WHITE)
        s.ball((x, y, -0.19), 0.03, DARK, 5)
    with s.at(W / 2, -1.7, roll=90):
        warning(s, 1.02)
    with s.at(0.65, -H / 2):
        warning(s, 0.6)
    s.box((0.85, H / 2 - RIM / 2, -0.11), (0.6, 0.08, 0.03), TEAL)
    for y in (-1, 1):
        corner = np.array([(0, 0), (-0.42, 0), (-0.42, -RIM), (-RIM, -0.42), (0, -0.42)]) + (W / 2, H / 2)
        s.prism(corner * (1, y), -0.15, 0, TEAL)
        s.ball((x - 0.05, y * (H / 2 - 0.15), -0.15), 0.055, WHITE, 6)
    for i in range(3):
        ship.chevron(s, 0.14 + i * 0.17, RIM / 2 - H / 2, -0.12, replace(VIOLET, glow=1.1), -0.125)


def build() -> Scene:
    s = Scene(SEED)
    s.rect(-2, -2.5, 4, 5, DARK, 0.2)
    with s.at(0, 0, 0.1):
        ship.shutter(s, W, -1.85, -0.55)
    opening = chamfer(W - 2 * RIM, H - 2 * RIM, 0.17)
    s.frame(opening, chamfer(W + 0.1, H + 0.1, 0.02), -0.1, 0.1, Paint("#c4d0d0", wear=1.4))
    s.box((0, RIM / 2 - H / 2, -0.1), (1.3, RIM, 0.04), Paint("#584880"), 0.03)
    for side in (-1, 1):
        with s.at(scale=(side, 1, 1)):
            jamb(s)
    return s


def picture() -> Array:
    art = paint(build(), CAMERA, LIGHT, STYLE, SEED)
    x, y = grid(art.image.shape)
    dx, dy = SIZE[0] / 2 - abs(x + 0.5 - SIZE[0] / 2), SIZE[1] / 2 - abs(y + 0.5 - SIZE[1] / 2)
    inside = step(31, 35, np.minimum(np.minimum(dx, dy), (dx + dy - 29) / 2))
    # Rules text runs over the shutter, so it is only hinted at.
    field = (
        FIELD + art.image * (0.06 + 0.15 * step(370, 570, y))[..., None] + art.glow * 0.25 * step(60, 25, dx)[..., None]
    )
    alpha = step(CORNER + 0.5, CORNER - 0.5, np.hypot((CORNER - dx).clip(0), (CORNER - dy).clip(0)))
    return np.dstack([mix(art.image, field, inside), alpha])
