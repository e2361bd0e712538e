"""Transit Authority's track, signals and rolling stock. A vehicle stands on the origin and faces -z."""

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit.paper import unit
from art.paintkit.scene import Paint, Scene, spline
from art.paintkit.shapes import circle, lathe, ring, slab
from art.props import belongings
from art.props.station import AMBER, BRASS, CREAM, CRIMSON, IRON, PANE, SOOT, STEEL, WOOD

CARRIAGE = 7.0


def track(
    s: Scene, path: ArrayLike, sleepers: int, rail: Paint = STEEL, tie: Paint = WOOD, up: ArrayLike = (0, 1, 0)
) -> None:
    points = spline(path, sleepers)
    across = unit(np.cross(np.gradient(points, axis=0), np.asarray(up)))
    for side in (-0.72, 0.72):
        s.tube(points + across * side + np.asarray(up) * 0.14, 0.065, rail, rows=sleepers, sides=5)
    for point, half in zip(points, across, strict=True):
        s.tube([point - half * 1.1, point + half * 1.1], 0.13, tie, sides=4)


def wheels(s: Scene, z: float, radius: float, rim: Paint = IRON) -> None:
    for side in (-1, 1):
        with s.at(side * 0.85, radius + 0.15, z, yaw=90, scale=radius):
            belongings.wheel(s, rim, CRIMSON, 10)


def buffers(s: Scene) -> None:
    s.box((0, 0.95, 0), (2.3, 0.42, 0.16), CRIMSON)
    for x in (-0.8, 0.8):
        s.tube([(x, 0.95, 0), (x, 0.95, -0.35)], 0.09, IRON)
        slab(s, circle(0.22, 16) + (x, 0.95), -0.4, -0.35, STEEL)
    s.tube([(0, 0.95, -0.1), (0, 0.7, -0.25), (0, 0.45, -0.2)], 0.05, SOOT)


def engine(s: Scene, livery: Paint = CRIMSON) -> None:
    """A tank engine, 6.5 m long."""
    buffers(s)
    s.box((0, 1.2, 3.2), (2.3, 0.1, 6.4), IRON)
    s.box((0, 0.8, 3.2), (1.4, 0.7, 6), SOOT)
    s.tube([(0, 2.1, 0.45), (0, 2.1, 1.5)], 0.86, IRON, sides=24)
    s.tube([(0, 2.1, 1.5), (0, 2.1, 4.8)], 0.82, livery, sides=24)
    s.ball((0, 2.1, 0.47), (0.7, 0.7, 0.22), IRON, 14)
    for z, radius in ((0.44, 0.74), (1.5, 0.85), (2.6, 0.83), (3.7, 0.83)):
        with s.at(0, 2.1, z):
            ring(s, radius, 0.035, BRASS)
    with s.at(0, 2.1, 0.2):
        ring(s, 0.27, 0.05, BRASS)
        s.ball((0, 0, 0), (0.26, 0.26, 0.12), AMBER)
    with s.at(0, 2.85, 0.95):
        lathe(s, [(0.36, 0), (0.24, 0.15), (0.24, 0.7)], SOOT, sides=16)
        lathe(s, [(0.24, 0.7), (0.36, 0.85), (0.3, 0.95)], BRASS, sides=16)
    s.ball((0, 2.95, 2.9), (0.36, 0.5, 0.36), BRASS)
    s.box((0, 2.3, 5.5), (2.2, 2.2, 1.6), livery, 0.2)
    s.box((0, 3.42, 5.5), (2.3, 0.14, 2), CREAM, 0.05)
    for side in (-1, 1):
        slab(s, circle(0.19, 12) + (side * 0.75, 2.98), 4.68, 4.7, PANE)
        s.box((side * 1.1, 2.75, 5.5), (0.04, 0.6, 0.8), PANE)
        s.tube([(side * 0.95, 0.8, 0.4), (side * 0.95, 0.8, 1.3)], 0.28, IRON)
        s.tube([(side * 1.0, 0.6, 1.3), (side * 1.0, 0.55, 5.2)], 0.05, STEEL)
        s.tube([(side * 0.86, 2.4, 0.7), (side * 0.86, 2.4, 4.7)], 0.025, STEEL)
        s.ball((side * 0.85, 1.42, 0.1), 0.14, AMBER, 7)
    for z in (2.1, 3.6, 5.1):
        wheels(s, z, 0.68)


def carriage(s: Scene, livery: Paint = CRIMSON, glass: Paint = PANE) -> None:
    buffers(s)
    length = CARRIAGE - 0.6
    s.box((0, 1.55, length / 2), (2.3, 0.9, length), livery)
    s.box((0, 2.5, length / 2), (2.3, 1, length), CREAM)
    s.box((0, 0.8, length / 2), (1.5, 0.6, length - 0.6), SOOT)
    slab(s, circle(1, 12, 0, 180) * (1.22, 0.5) + (0, 3), -0.1, length + 0.1, Paint("#8c949c"))
    for z in np.linspace(0.7, length - 0.7, 6):
        s.box((0, 2.5, z), (2.34, 0.66, 0.62), glass)
        s.box((0, 1.6, z), (2.33, 0.55, 0.7), livery)
        s.ball((0, 3.52, z), 0.1, SOOT, 5)
    for x in (-0.7, 0.7):
        s.box((x, 2.5, 0), (0.45, 0.6, 0.04), glass)
    s.box((0, 2.05, -0.05), (0.7, 1.75, 0.14), IRON)
    for z in (1.2, length - 1.2):
        wheels(s, z, 0.42)


def train(s: Scene, carriages: int, livery: Paint = CRIMSON) -> None:
    engine(s, livery)
    for number in range(carriages):
        with s.at(z=CARRIAGE * (number + 1)):
            carriage(s, livery)


def semaphore(s: Scene, height: float, raised: float, tint: str, side: int = 1) -> None:
    """A post with one arm and its lamp."""
    s.box((0, height / 2, 0.12), (0.13, height, 0.13), CREAM)
    with s.at(0, height, 0.12):
        lathe(s, [(0.1, 0), (0.04, 0.06), (0.09, 0.16), (0, 0.42)], SOOT, sides=10)
    with s.at(0, height - 0.3, 0, scale=(side, 1, 1)), s.at(roll=raised):
        s.box((0.55, 0, 0), (1.1, 0.26, 0.03), Paint("#d82028", glow=0.35))
        s.rect(0.75, -0.13, 0.15, 0.26, CREAM, -0.02)
        with s.at(-0.24, -0.05, -0.03):
            ring(s, 0.19, 0.04, SOOT)
            s.ball((0, 0, 0), (0.18, 0.18, 0.06), Paint(tint, glow=1.2, ink=0.4))
