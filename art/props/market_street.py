"""The market street that Midsummer Market's backdrop and overlay share."""

import numpy as np

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.finish import Style
from art.paintkit.scene import Paint
from art.props import market, market_fruit, station, wayside
from art.props.market import BERRY, CANVAS, CHERRY, COBALT, LEAF, LEMON, MINT, PEACH
from art.props.market_ice import BLUES, Market

SEED = 47
CAMERA = Camera((0.2, 2.3, 0), (0, 3.1, 16), 54)
STYLE = Style(
    (1536, 1024), px=1.5, border=14, line=1.7, vignette=0.22, bloom=0.4, paper="#f8eedc",
    chroma=0.95, hatch=0.7, grit=0.6, brush=7, shadow="#d4cce8",
)  # fmt: skip
HALF, END = 8.0, 40.0
PLUM = Paint("#7c3c94")
STALLS = (
    (-4.3, 8.6, CHERRY), (4.6, 8.9, MINT), (-4.3, 13.2, LEMON), (4.5, 13.6, BERRY), (-4.2, 18.4, COBALT),
    (4.3, 19, PEACH), (-4, 24.5, CHERRY), (4, 25.5, COBALT),
)  # fmt: skip
CROWD = (
    (-2.6, 10.8, -70, COBALT), (2.7, 12.2, 60, CHERRY), (-2.3, 16.5, -40, CANVAS), (2, 18, 10, LEMON),
    (2.6, 18.5, -30, MINT), (-1.6, 23, 0, BERRY), (1.3, 28, 180, COBALT), (-2.2, 30, 20, PEACH),
)  # fmt: skip


def _dog(s: Market) -> None:
    """Flat out, with its nose towards +x."""
    fur, ear = Paint("#c88848"), Paint("#5c3824")
    s.tube([(-0.4, 0.13, 0), (0.3, 0.16, 0)], [0.08, 0.16, 0.14, 0.18, 0.11], fur)
    s.tube([(0.3, 0.2, 0), (0.48, 0.17, -0.03), (0.7, 0.08, -0.06)], [0.09, 0.115, 0.06, 0.045], fur)
    s.ball((0.44, 0.15, -0.14), (0.055, 0.11, 0.03), ear, 6)
    s.ball((0.71, 0.09, -0.06), 0.035, ear, 5)
    s.tube([(-0.4, 0.12, 0), (-0.6, 0.04, -0.08), (-0.75, 0.04, 0)], [0.04, 0.015], ear)
    for x in (-0.3, 0.2):
        s.tube([(x, 0.12, -0.1), (x + 0.05, 0.05, -0.25), (x + 0.25, 0.04, -0.3)], [0.07, 0.04, 0.04], fur)


def _road(s: Market) -> None:
    station.ground(s, "#b09c88")
    with s.at(pitch=90):
        for row in range(5, 56):
            for column in range(-9, 9):
                tint = ("#dcc4a0", "#d0b498", "#e4d0ac")[s.rng.integers(3)]
                s.rect((column + row % 2 / 2) * 0.8, row * 0.55, 0.8, 0.55, Paint(tint, ink=0.55))


def _man_in_a_coat(s: Market) -> None:
    """The Walker, whose shadow is white."""
    cloth = Paint("#2c2838", wear=0.5)
    with s.at(0.1, 0, 11.5, yaw=8, scale=1.08):
        figure.person(s, figure.WALK, cloth, cloth)
        figure.coat(s, cloth, 0.12)
        for z in np.linspace(0, -3.2, 60):
            s.ball((s.rng.normal(-0.2 * z, 0.05 - 0.04 * z), 0, z), (0.17, 0.015, 0.26), BLUES[4], 5)


def build(s: Market) -> None:
    _road(s)
    for side in (-1, 1):
        for i, z in enumerate(np.arange(9, END, 4.3)):
            with s.at(side * HALF, 0, z, yaw=90 * side):
                market.house(s, 4.2, 2 + (i + side) % 3 // 2, market.RENDERS[(i + 2 * side) % 6])
        with s.at(side * 4.6, 0, END + 3):
            market.house(s, 5.5, 2, market.RENDERS[side + 1])
    with s.at(0, 0, END - 4, scale=1.15):
        market.clock_tower(s, 8.5, Paint("#fff4d8", glow=0.7))
    wares = (CHERRY, PEACH, LEMON, LEAF, PLUM)
    for i, (x, z, colour) in enumerate(STALLS):
        with s.at(x, 0, z, yaw=np.sign(x) * 48):
            market.stall(s, colour, [wares[(2 * i + k) % 5] for k in range(4)])
    for near, far in ((11, 12.5), (14, 12.8)):
        market.bunting(s, market.swag((-HALF, 7.7, near), (HALF, 7.7, far), 0.9, 30), 0.55)
    market.bunting(s, market.swag((-HALF, 6, 27), (HALF, 6, 26), 0.9, 30), 0.5)
    for x, z, yaw, top in CROWD:
        with s.at(x, 0, z, yaw=yaw):
            market.shopper(s, top, figure.WALK if z > 17 else figure.STAND)
    with s.at(-3.5, 0, 7.6, yaw=-10, scale=1.15):
        _dog(s)
    with s.at(3.3, 0, 7.5, yaw=20):
        market.crate(s, 1.1, 0.35, 0.7)
        for x, y in ((-0.27, 0.42), (0.27, 0.42), (0, 0.72)):
            with s.at(x, y, 0, roll=80, yaw=x * 90, scale=0.22):
                market_fruit.melon(s)
    _man_in_a_coat(s)
    wayside.birds(s, (-4, 13, 30), 1.8, 6, 0.7)
