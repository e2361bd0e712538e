"""Inset: a fat mouse sits up on a hill of grain, and another dives into it."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import vault
from art.props.station import facing
from art.props.vault import (
    FROST,
    GRAIN,
    STRIP,
)

FUR, PINK = Paint("#b88050", wear=0.9), Paint("#f0a898", wear=0.3)


def mouse(s: Scene) -> None:
    """Sitting up on the origin and facing +x, with a seed in its paws."""
    s.ball((-0.08, 0.48, 0), (0.55, 0.58, 0.45), FUR, 14)
    s.ball((0.18, 0.45, -0.1), (0.34, 0.46, 0.34), Paint("#f4e8d0"))
    s.ball((-0.18, 0.25, -0.3), (0.32, 0.28, 0.2), FUR)
    s.tube([(-0.15, 1.08, 0), (0.3, 1.1, -0.05), (0.75, 1.02, -0.1)], [0.14, 0.31, 0.28, 0.16, 0.05], FUR, sides=16)
    s.ball((0.77, 1.03, -0.1), 0.06, PINK, 6)
    s.ball((0.36, 1.17, -0.27), 0.065, Paint("#080808", shine=1), 7)
    s.ball((0.35, 1.195, -0.33), 0.018, STRIP, 4)
    for x, z in ((-0.1, -0.25), (0.24, 0.15)):
        s.ball((x, 1.43, z), (0.23, 0.26, 0.05), FUR)
        s.ball((x + 0.01, 1.42, z - 0.04), (0.16, 0.19, 0.03), PINK)
    for lift in (-0.16, -0.02, 0.12):
        s.tube([(0.66, 1.02, -0.19), (0.95, 1.05 + lift * 1.6, -0.4)], 0.006, replace(FROST, ink=0), sides=3)
    s.tube([(0.02, 0.76, -0.35), (0.28, 0.62, -0.42), (0.5, 0.72, -0.3)], [0.11, 0.05], FUR)
    s.ball((0.54, 0.73, -0.3), 0.06, PINK, 6)
    s.ball((0.63, 0.8, -0.22), (0.1, 0.17, 0.09), GRAIN)
    s.ball((0.08, 0.03, -0.38), (0.22, 0.05, 0.08), PINK)
    s.tube([(-0.5, 0.15, 0), (-0.9, 0.2, 0), (-1, 0.65, 0), (-0.8, 1, 0), (-0.95, 1.25, 0)], [0.055, 0.015], PINK)


def picture() -> Array:
    s = Scene(16)
    vault.wall(s, 1.9)
    with s.at(-0.1, 0.3, 1.7):
        vault.tunnel(s, 1.8, vault.COLD)
    with s.at(y=-1.7):
        vault.seeds(s, vault.heap(s, 2.1, 0.95, GRAIN, 600), 0.1)
    with s.at(-0.3, -0.78, -0.3, scale=1.15):
        mouse(s)
    s.ball((1.1, -0.9, -0.5), (0.3, 0.4, 0.3), FUR)
    s.tube([(1.15, -0.55, -0.5), (1.3, -0.2, -0.5), (1.15, 0.1, -0.5), (1.35, 0.35, -0.5)], [0.045, 0.012], PINK)
    for side in (-1, 1):
        s.tube([(1.1 + side * 0.18, -0.7, -0.7), (1.1 + side * 0.35, -0.5, -0.75)], [0.04, 0.055], PINK)
    return vault.hazard(s, facing(0, 0.4, -5))
