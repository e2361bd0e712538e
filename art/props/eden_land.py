"""Eden Prime's ground: meadows, boulders, water and the terraced cliffs."""

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, chamfer
from art.props import eden_plants as plants
from art.props.eden_clay import Garden

TURF = Paint("#8cac50", ink=0.4, wear=0.5, hatch=0.7)
WATER = Paint("#4c98a4", mirror=0.6, ink=0, wear=0.15, hatch=0.3, glow=0.2)
STONES = [Paint(c, wear=0.8, ink=0.8) for c in ("#d4bc94", "#c0a888", "#dcc8a4")]
SPRAY = [Paint(c, glow=0.45, ink=0.25, wear=0.3) for c in ("#e8f8f4", "#a0d8dc")]


def plain(s: Garden, paint: Paint, y: float = 0) -> None:
    with s.at(y=y, pitch=90):
        s.rect(-150, -12, 300, 260, paint)


def scatter(s: Garden, count: int, x: tuple[float, float], z: tuple[float, float], y: float = 0) -> Array:
    return np.column_stack([s.rng.uniform(*x, count), np.full(count, y), s.rng.uniform(*z, count)])


def boulder(s: Garden, centre: ArrayLike, radii: ArrayLike, paint: Paint = STONES[1]) -> None:
    u, v = np.meshgrid(np.linspace(0.02, 3.12, 14), np.linspace(0, 2 * np.pi, 25), indexing="ij")
    p = np.stack([np.sin(u) * np.cos(v), np.cos(u), np.sin(u) * np.sin(v)], -1)
    for normal in s.rng.normal(size=(14, 3)):  # chisel flats into a ball
        normal /= np.linalg.norm(normal)
        p -= (p @ normal - 0.78).clip(0)[..., None] * normal
    s.surface(p * radii + np.asarray(centre), paint)


def ripples(s: Garden, x: float, z: float, radii: ArrayLike, width: float) -> None:
    a = np.linspace(0, 2 * np.pi, 25)
    for r in np.asarray(radii):
        ring = np.column_stack([x + r * np.cos(a), a * 0 + 0.004, z + r * np.sin(a)])
        s.tube(ring, s.rng.uniform(0.3, 1, 8) * width, SPRAY[0], sides=4)


def waterfall(s: Garden, lip: Array, drop: float, width: float) -> None:
    for i, offset in enumerate(np.linspace(-0.5, 0.5, 9) * width):
        path = lip + np.array(
            [(offset, 0, 0.9), (offset, 0, -0.4), (offset * 1.1, -drop * 0.3, -0.9), (offset * 1.3, -drop, -1.1)]
        )
        s.tube(path, width * s.rng.uniform(0.06, 0.11), SPRAY[i % 3 // 2], sides=5)
    plants.foliage(s, lip + (0, -drop, -1.1), (width, width * 0.4, width * 0.5), SPRAY[0], width * 0.14, 90)


def terrace(s: Garden, radius: float, base: float, top: float, fall: float | None = None) -> None:
    """One round step of a cliff: rock columns under an arcaded wall, planted along its rim."""
    rng, count = s.rng, int(radius * 2.6) + 4
    s.tube([(0, base, 0), (0, top - 0.1, 0)], radius - 0.5, TURF, sides=24)
    width = radius * 4.4 / count
    for turn in np.linspace(-125, 125, count):
        with s.at(yaw=turn), s.at(z=-radius):
            wall = top - 1.7
            with s.at(z=rng.normal(0, 0.2), pitch=-90, roll=rng.uniform(0, 90)):
                for low, high in (
                    (base - 0.5, (base + wall) / 2 + rng.normal(0, 0.4)),
                    (base, wall + rng.normal(0, 0.15)),
                ):
                    size = width * (1.45 if low < base else 1.1)
                    s.prism(
                        chamfer(size, size, size * 0.28) + rng.normal(0, 0.08, (8, 2)),
                        low,
                        high,
                        STONES[rng.integers(3)],
                    )
            s.box((0, top - 0.85, 0.2), (width * 1.02, 1.7, 0.9), STONES[2])
            s.box((0, top - 0.1, 0.05), (width * 1.04, 0.22, 1), STONES[0])
            a = np.linspace(0, np.pi, 7)
            arch = np.vstack(
                [
                    np.column_stack([np.cos(a), np.sin(a)]) * width * 0.27 + (0, top - 0.9),
                    [(-width * 0.27, wall), (width * 0.27, wall)],
                ]
            )
            s.flat(arch, Paint("#48584c", wear=0), -0.3)
            green = plants.GREENS[rng.integers(4)]
            if fall is not None and abs(turn - fall) < 130 / count:
                waterfall(s, np.array((0, top + 0.1, -0.4)), top - base, 1.5)
                continue
            size = rng.uniform(0.5, 1.1)
            crown = plants.BLOSSOM[rng.integers(2)] if rng.random() < 0.2 else green
            plants.foliage(s, (0, top + size * 0.35, 0.3), (width * 0.65, size * 0.7, 0.8), crown, 0.22, 110)
            for _ in range(rng.integers(0, 2) * 4):
                plants.vine(s, (rng.normal(0, 0.35), top, -0.75), rng.uniform(1, 3.8), 0.25, green)
            if rng.random() < 0.13:
                with s.at(0, top, 1):
                    plants.parasol_tree(s, rng.uniform(2.6, 4), green, 5, 0.06, 90)


def cliff(s: Garden, x: float, z: float, radius: float, tiers: int, fall: float | None = None) -> None:
    top = 0.0
    with s.at(x, 0, z):
        for tier in range(tiers):
            base, top = top, top + s.rng.uniform(3.8, 5.2)
            terrace(s, radius * (1 - 0.8 * tier / tiers), base, top, fall)
        with s.at(y=top):
            plants.parasol_tree(s, 5, plants.GREENS[0], 7, 0.05, 110)


def hills(s: Garden, y: float, z: float, paint: Paint = TURF, trees: int = 7) -> None:
    """A far, wooded skyline that spans an inset."""
    for x in np.linspace(-0.35, 0.35, 5) * z:
        s.ball((x, y - 0.02 * z, z + s.rng.uniform(0, 4)), (0.2 * z, s.rng.uniform(0.03, 0.06) * z, 3), paint, 16)
    for x in np.linspace(-0.33, 0.33, trees) * z:
        with s.at(x + s.rng.normal(0, 0.02 * z), y, z - 1):
            plants.parasol_tree(s, s.rng.uniform(0.08, 0.13) * z, plants.GREENS[1], 5, 0.06, 90)


def meadow(s: Garden, colour: str = "#486444", tall: float = 0.16) -> None:
    """Turf and grass at y = 0, with a wooded skyline."""
    plain(s, Paint(colour, ink=0))
    plants.grass(s, scatter(s, 110, (-2.4, 2.4), (-2, 3)), tall, plants.GREENS[1])
    hills(s, 0, 34, Paint("#384c44"))


def dust(s: Garden, centre: ArrayLike, spread: ArrayLike, count: int, size: float) -> None:
    for i, point in enumerate(s.rng.normal(np.asarray(centre), np.asarray(spread), (count, 3))):
        paint = Paint(("#e89850", "#d07840", "#f0b870")[i % 3], glow=0.45, ink=0.3, hatch=0.4)
        s.ball(point, np.array((1.3, 1, 0.7)) * size * s.rng.uniform(0.5, 1), paint, 8)
