"""Round and turned forms: circles, rings, discs and anything off a lathe."""

import numpy as np
from numpy.typing import ArrayLike

from .paper import Array, unit
from .scene import Paint, Scene, spline


def circle(radius: float, n: int = 32, start: float = 0, end: float = 360) -> Array:
    """`n` points in the xy plane. A part circle includes both of its ends."""
    a = np.radians(np.linspace(start, end, n, endpoint=end - start < 360))
    return np.asarray(radius * np.column_stack([np.cos(a), np.sin(a)]))


def rounded(w: float, h: float, radius: float) -> Array:
    """A centred rectangle with round corners."""
    corners = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    reach = np.array([w / 2 - radius, h / 2 - radius])
    return np.vstack([circle(radius, 5, 90 * i, 90 * i + 90) + reach * k for i, k in enumerate(corners)])


def lathe(s: Scene, profile: ArrayLike, paint: Paint, smooth: bool = False, sides: int = 40) -> None:
    """Turn (radius, y) points about the y axis, as one curve or as a band for each straight run."""
    p, a = np.asarray(profile, float), np.linspace(0, 2 * np.pi, sides + 1)
    for band in [spline(p, 6 * len(p))] if smooth else np.stack([p[:-1], p[1:]], 1):
        r, y = band[:, :1].clip(1e-3), band[:, 1:]
        skin = np.stack([r * np.cos(a), y + 0 * a, r * np.sin(a)], -1)
        s.surface(skin, paint)
        s.line(skin[-1] * (1.004, 1, 1.004), paint.ink * 0.9)


def ring(s: Scene, radius: float, thickness: float, paint: Paint, start: float = 0, end: float = 360) -> None:
    """A torus, or part of one, in the local xy plane."""
    a, b = np.meshgrid(np.radians(np.linspace(start, end, 48)), np.linspace(0, 2 * np.pi, 13), indexing="ij")
    r = radius + thickness * np.cos(b)
    s.surface(np.stack([r * np.cos(a), r * np.sin(a), thickness * np.sin(b)], -1), paint)


def slab(s: Scene, outline: Array, z0: float, z1: float, paint: Paint) -> None:
    """A prism for curved convex outlines, which leaves the edges along its depth undrawn."""
    loop = np.vstack([outline, outline[:1]])
    s.surface(np.stack([np.insert(loop, 2, z, 1) for z in (z0, z1)]), paint)
    for z in (z0, z1):
        s.flat(outline, paint, z)


def stroke(s: Scene, points: ArrayLike, width: float, paint: Paint, z: float = 0) -> None:
    """A flat painted line through xy points: ticks, crosses, routes."""
    p = np.asarray(points, float)
    for a, b in zip(p, p[1:], strict=False):
        along = unit(b - a) * width / 2
        across = along[::-1] * (1, -1)
        s.flat([a - along + across, b + along + across, b + along - across, a - along - across], paint, z)
