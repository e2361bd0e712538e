"""What wakes in the Seed Vault: leaves, seedlings, creepers, roots and ears of grain."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit.paper import Array, unit
from art.paintkit.scene import Paint, Scene, spline
from art.paintkit.shapes import lathe
from art.props.vault import GRAIN

Outline = tuple[tuple[float, float], ...]  # the right half of a leaf, from its stalk to its tip

HEART: Outline = ((0, 0), (0.16, -0.13), (0.38, -0.04), (0.44, 0.24), (0.3, 0.56), (0.1, 0.83), (0, 1))
OVAL: Outline = ((0, 0), (0.17, 0.12), (0.3, 0.38), (0.3, 0.66), (0.17, 0.9), (0, 1))
LANCE: Outline = ((0, 0), (0.13, 0.16), (0.21, 0.42), (0.14, 0.74), (0, 1))
GREENS = [Paint(c, shine=0.35, wear=0.5, ink=0.8, hatch=0.7) for c in ("#68b03c", "#3c8c44", "#9ccc48", "#4c9c38")]
FRESH = Paint("#98d848", glow=0.15, shine=0.3, wear=0.4, hatch=0.6)
STEM = Paint("#a4cc60", wear=0.4, hatch=0.6, ink=0.8)
ROOT = Paint("#e4cc9c", wear=0.9)
BARK = Paint("#94744c", wear=1.4)
MOSS = Paint("#5c9c34", ink=0.4, wear=1.5)


def heading(s: Scene, point: ArrayLike, way: Array, turn: float = 0) -> AbstractContextManager[None]:
    """A frame at `point` whose +y follows `way` across the view, turned by a further `turn`."""
    return s.at(*np.asarray(point), roll=np.degrees(np.arctan2(-way[0], way[1])) + turn)


def lamina(u: Array, v: Array, outline: Outline) -> Array:
    """Points on a unit leaf: `u` runs from stalk to tip and `v` from edge (-1) to edge (1)."""
    edge = spline(outline, 60)
    x, y = (np.interp(u, np.linspace(0, 1, 60), edge[:, axis]) for axis in (0, 1))
    rib = 0.92 * u**2
    x, y = x * v, rib + (y - rib) * abs(v)
    return np.stack([x, y, 0.2 * y**2 - 0.5 * abs(x) + 0.9 * x**2], -1)


def leaf(s: Scene, length: float, paint: Paint, outline: Outline = HEART, veins: int = 4) -> None:
    """A broad leaf along +y, facing -z."""
    rows, across = 10 + 3 * veins, np.linspace(-1, 1, 9 if veins else 3)
    s.surface(lamina(*np.meshgrid(np.linspace(0, 1, rows), across, indexing="ij"), outline) * length, paint)
    lift = (0, 0, 0.012)
    s.line((lamina(np.linspace(0, 1, 6), np.zeros(6), outline) - lift) * length, paint.ink)
    for u in np.linspace(0.3, 0.8, veins):
        s.line((lamina(np.full(7, u), np.linspace(-0.8, 0.8, 7), outline) - lift) * length, paint.ink * 0.7)


def seedling(s: Scene, height: float, veins: int = 0, green: Paint = FRESH) -> None:
    """Two leaves on a stalk, standing on the origin."""
    with s.at(scale=height):
        s.tube([(0, 0, 0), (0.05, 0.25, 0), (-0.02, 0.5, 0), (0, 0.7, 0)], [0.045, 0.03], STEM, rows=12, sides=8)
        for roll in (-58, 64):
            with s.at(0, 0.68, -0.02, roll=roll):
                leaf(s, 0.62, green, OVAL, veins)


def sprouts(s: Scene, roots: Array, height: float) -> None:
    for root in roots:
        with s.at(*root, roll=s.rng.normal(0, 12), yaw=s.rng.normal(0, 20)):
            seedling(s, height * s.rng.uniform(0.65, 1.15))


def tendril(s: Scene, length: float, paint: Paint = STEM) -> None:
    """A shoot along +y that ends in a curl."""
    t = np.linspace(0, 1, 30)
    bend = s.rng.choice((-1, 1)) * (11 * t**3 - 0.6 * t)
    steps = np.column_stack([np.sin(bend), np.cos(bend), -0.15 * t]) * (1.2 - 0.7 * t)[:, None]
    s.tube(np.cumsum(steps, 0) * length / 17, [0.028 * length, 0.014 * length], paint, rows=40, sides=5)


def creeper(
    s: Scene, path: ArrayLike, size: float, count: int, outline: Outline = HEART,
    greens: Sequence[Paint] = GREENS, stem: Paint = STEM, veins: int = 3,
) -> None:  # fmt: skip
    """A stem with leaves of about `size` on alternate sides, which ends in a tendril."""
    s.tube(path, [size * 0.085, size * 0.04], stem, sides=6)
    points = spline(path, count + 1)
    ways = np.gradient(points, axis=0)
    for i in range(count):
        turn = (-1) ** i * s.rng.uniform(45, 95)
        with heading(s, points[i], ways[i], turn), s.at(z=-0.1 * size, yaw=s.rng.normal(0, 20), pitch=-15):
            leaf(s, size * s.rng.uniform(0.75, 1.15) * (1 - 0.3 * i / count), greens[i % len(greens)], outline, veins)
    with heading(s, points[-1], ways[-1]):
        tendril(s, size, stem)


def helix(bottom: float, top: float, radius: float, turns: float, phase: float = 0) -> Array:
    """A path that winds up the y axis."""
    t = np.linspace(0, 1, int(abs(turns) * 8) + 3)
    a = phase + 2 * np.pi * turns * t
    return np.column_stack([radius * np.cos(a), bottom + (top - bottom) * t, radius * np.sin(a)])


def thicket(
    s: Scene, points: Array, size: float, outline: Outline = HEART, greens: Sequence[Paint] = GREENS, veins: int = 0
) -> None:
    """A leaf at each point, hanging any way."""
    for point in points:
        with s.at(*point, yaw=s.rng.normal(0, 25), pitch=s.rng.normal(18, 20), roll=s.rng.normal(180, 75)):
            leaf(s, size * s.rng.uniform(0.65, 1.2), greens[int(s.rng.integers(len(greens)))], outline, veins)


def root(s: Scene, path: ArrayLike, radius: float, paint: Paint = ROOT, hairs: int = 5) -> None:
    """A tapering root, with rootlets that wander off it."""
    s.tube(path, [radius, radius * 0.75, radius * 0.2], paint, ridges=0.22, sides=12)
    points = spline(path, hairs + 2)
    for start, way in zip(points[1:-1], unit(np.diff(points, axis=0)), strict=False):
        steps = way * 0.5 + s.rng.normal(0, (0.8, 0.8, 0.05)) + s.rng.normal(0, (0.5, 0.5, 0.05), (4, 3))
        s.tube(np.vstack([start, start + np.cumsum(steps, 0) * radius * 1.2]), [radius * 0.3, 0.004], paint, sides=5)


def ear(s: Scene, length: float, husk: Paint = GRAIN, awn: float = 0.6) -> None:
    """An ear of barley along +y, whose bristles are `awn` times as long as itself."""
    with s.at(scale=length):
        for i in range(17):
            side, size = (-1) ** i, 1 - 0.35 * (i / 16) ** 3
            with s.at(side * 0.02, i / 18, 0, roll=-side * 24 * size, scale=size):
                s.ball((0, 0.08, 0), (0.052, 0.105, 0.05), husk, 7)
                s.tube([(0, 0.16, 0), (-side * 0.14 * awn, 0.16 + awn, 0)], [0.009, 0.002], _bristle(husk), sides=3)
            if i % 2:
                s.ball((0, i / 18 + 0.04, -0.04), np.array((0.042, 0.08, 0.04)) * size, husk, 6)


def _bristle(husk: Paint) -> Paint:
    return Paint(husk.colour, glow=0.4, ink=0.15, hatch=0, wear=0)


def stalk(s: Scene, path: ArrayLike, length: float, husk: Paint = GRAIN, straw: Paint = STEM) -> None:
    """A straw with an ear of the given length at its end."""
    points = spline(path, 12)
    s.tube(points, length * 0.025, straw, rows=12, sides=6)
    with heading(s, points[-1], points[-1] - points[-2]):
        ear(s, length, husk)


def moss(s: Scene, points: Array, size: float, paint: Paint = MOSS) -> None:
    for point in points:
        s.ball(point, np.array((1, 0.6, 0.8)) * size * s.rng.uniform(0.5, 1.2), paint, 5)


def blossom(s: Scene, radius: float, petal: Paint) -> None:
    """Five round petals, facing -z."""
    for turn in np.arange(0, 360, 72) + s.rng.uniform(0, 72):
        with s.at(roll=turn, scale=radius), s.at(pitch=-14, yaw=14):
            s.ball((0, 0.56, 0), (0.36, 0.46, 0.06), petal, 8)
            s.line([(0, 0.15, -0.08), (0, 0.5, -0.08)], 0.8)
    s.ball((0, 0, -0.1 * radius), 0.2 * radius, Paint("#e89820", glow=0.4), 6)


def apple(s: Scene, radius: float, tint: str) -> None:
    with s.at(scale=radius):
        profile = [(0, -0.78), (0.4, -0.88), (0.85, -0.4), (1, 0.25), (0.7, 0.8), (0.28, 0.82), (0, 0.62)]
        lathe(s, profile, Paint(tint, glow=0.1, shine=0.8, wear=0.7), smooth=True, sides=24)
        s.tube([(0, 0.6, 0), (0.1, 1.2, 0)], 0.06, BARK, sides=5)
