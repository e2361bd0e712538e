"""Midsummer Market's produce. Each fruit has a radius of about 1 and is centred on the origin."""

import numpy as np

from art.paintkit import flora
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle, slab
from art.props.market import CANVAS, LEAF, LEMON
from art.props.market_ice import Market, lumps

STALK = Paint("#6c4c2c")


def globe(rows: int = 36, start: float = 0, end: float = 2 * np.pi) -> tuple[Array, Array, Array]:
    """A unit sphere, or a segment of one, with each point's angle from the top and its angle round."""
    down, around = np.meshgrid(np.linspace(0.02, 3.12, rows), np.linspace(start, end, 2 * rows), indexing="ij")
    return np.stack([np.sin(down) * np.cos(around), np.cos(down), np.sin(down) * np.sin(around)], -1), down, around


def leaf(s: Market, y: float, roll: float, length: float = 1.1) -> None:
    with s.at(0, y, -0.1, roll=roll, pitch=-15):
        flora.leaf(s, length, LEAF, veins=4)


def peach(s: Market) -> None:
    ball, down, around = globe()
    cleft = 0.13 * np.exp(-abs(around - 4.95) / 0.14) + 0.2 * np.exp(-((down / 0.35) ** 2))
    skin = ball * (1 - cleft)[..., None]
    blush = Paint("#f4583c", glow=0.15, ink=0, hatch=0.5, wear=0.7)
    with s.coated(blush, lambda p, n: n @ (0.8, 0.3, 0) + 0.15 * lumps(p, 0.15), 0.003):
        s.surface(skin, Paint("#ffa850", glow=0.15, hatch=0.5, wear=0.6))
    s.line(skin[3:-3, 56] * 1.02, 1.5)


def melon(s: Market) -> None:
    """A watermelon, with its stripes running along y."""
    for i in range(18):
        skin, down, _ = globe(14, i * np.pi / 9, (i + 1) * np.pi / 9)
        skin[..., [0, 2]] += 0.025 * np.sin(down * 9)[..., None] * skin[..., [2, 0]] * (1, -1)
        s.surface(skin[:, ::9] * (1, 1.2, 1), Paint(("#1c7038", "#98d060")[i % 2], ink=0.5, glow=0.15, hatch=0.5))


def melon_slice(s: Market) -> None:
    """A half round that hangs below y = 0."""
    for i, (radius, tint) in enumerate(((1, "#2c8440"), (0.92, "#e4f0b8"), (0.83, "#f43c50"))):
        flesh = Paint(tint, glow=0.15, ink=0.5, hatch=0.5)
        slab(s, circle(radius, 24, 180, 360) + (0, 0.004 * i), -0.16 - 0.004 * i, 0.16 + 0.004 * i, flesh)
    for i, turn in enumerate(range(-72, 80, 18)):
        with s.at(roll=turn):
            s.ball((0, -0.45 - 0.16 * (i % 2), -0.17), (0.026, 0.05, 0.015), Paint("#281418"), 5)


def lemon_slice(s: Market) -> None:
    slab(s, circle(1), 0, 0.14, LEMON)
    s.flat(circle(0.88), CANVAS, -0.01)
    for turn in range(0, 360, 45):
        wedge = np.vstack([circle(0.1, 1, turn + 22, turn + 23), circle(0.8, 5, turn + 4, turn + 41)])
        s.flat(wedge, Paint("#ffd428", glow=0.4, ink=0.4), -0.02)


def cherries(s: Market) -> None:
    """A pair, whose stalks meet at y = 3."""
    for x in (-0.95, 0.95):
        s.ball((x, 0.2 * x, 0), 1, Paint("#e01838", shine=1, glow=0.25, hatch=0.3, wear=0.3))
        s.tube([(x, 0.8, 0), (x * 0.7, 2, 0), (0, 3, 0)], 0.12, LEAF, sides=5)
