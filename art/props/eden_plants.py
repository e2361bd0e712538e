"""Eden Prime's plants: foliage, trees, ferns, grass, flowers and the offered fruit."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit import flora
from art.paintkit.paper import Array, unit
from art.paintkit.scene import Paint, spline
from art.props.eden_clay import Garden

BARK = Paint("#8c6c4c", wear=1.2)
LEAVES = [Paint(c, shine=0.25, wear=0.6) for c in ("#6c9844", "#4c8450", "#94ac48")]
DARK_LEAVES = [Paint(c, shine=0.3) for c in ("#3c6448", "#305450", "#507040")]
GREENS = [Paint(c, ink=0.35, wear=0.2, hatch=0.6) for c in ("#78a844", "#4c8c54", "#a4bc50", "#5c9c70")]
BLOSSOM = [Paint(c, ink=0.25, wear=0, hatch=0.3) for c in ("#f4b4a0", "#f8d070", "#f8ecd8")]
RIND = Paint("#d83c1c", glow=0.25, core="#ffb840", shine=0.5, wear=1.4)
SPLIT_RIND = Paint("#c83020", glow=0.3, shine=0.4)


def blade(length: float, width: float, curl: float = 0.2, cup: float = 0.4, belly: float = 1) -> Array:
    """The skin of a petal, feather or ear along +y, facing -z; `belly` above 1 is widest near the tip."""
    u, v = np.meshgrid(np.linspace(0, 1, 12), np.linspace(-1, 1, 5), indexing="ij")
    half = width * (np.sin(np.pi * u**belly).clip(0) ** 0.65 + 0.04)
    return np.stack([v * half, u * length, curl * length * u**2 - cup * half * v**2], -1)


def foliage(s: Garden, centre: ArrayLike, radii: ArrayLike, paint: Paint, leaf: float, count: int = 220) -> None:
    """A clump of loose leaves that takes the light as one rounded mass."""
    out = unit(s.rng.normal(size=(count, 3)) + (0, 0.35, -0.2))
    middle = np.asarray(centre) + out * radii * s.rng.uniform(0.75, 1.1, (count, 1))
    along = unit(np.cross(out, s.rng.normal(size=(count, 3))) + 0.5 * out) * leaf
    across = unit(np.cross(along, out + s.rng.normal(0, 0.4, (count, 3)))) * leaf * 0.45
    tris = np.vstack([np.stack([middle - along, middle + along, middle + k * across], 1) for k in (-1, 1)])
    normals = np.tile(out + s.rng.normal((0, 0.3, 0), 0.2, (count, 3)), (2, 1))
    s.mesh(tris, np.repeat(normals[:, None], 3, 1), paint)
    s.ball(centre, np.asarray(radii) * 0.72, paint, 5)


def parasol_tree(s: Garden, height: float, green: Paint, limbs: int = 7, leaf: float = 0.035, count: int = 200) -> None:
    """A leaning trunk under a broad dome."""
    with s.at(scale=height):
        fork = np.array((s.rng.normal(0, 0.04), 0.38, 0))
        s.tube(
            np.array([(0, -0.05, 0), (-0.02, 0.17, 0), fork]), [0.085, 0.045, 0.04, 0.045], BARK, ridges=0.3, sides=14
        )
        for i in range(limbs):
            reach, turn = 0.56 * np.sqrt((i + 0.3) / limbs), i * 2.4
            top = np.array((reach * np.cos(turn), 0.95 - 0.75 * reach**2, reach * np.sin(turn) * 0.8))
            s.tube([fork - (0, 0.05, 0), (fork + top) / 2 - (0, 0.05, 0), top], [0.028, 0.006], BARK, sides=6)
            foliage(s, top, np.array((0.62, 0.24, 0.55)) / limbs**0.45, green, leaf, count)


def grass(s: Garden, roots: Array, height: float, paint: Paint, blades: int = 7, wind: float = 0) -> None:
    """A tuft of bent blades at each root."""
    base = np.repeat(roots, blades, 0)
    base = base + s.rng.normal(0, height * 0.08, base.shape) * (1, 0, 1)
    tall = s.rng.uniform(0.5, 1.1, (len(base), 1)) * height
    lean = s.rng.normal((wind, 0, 0), (0.35, 0, 0.2), base.shape) * tall
    knee, tip, half = base + tall * (0, 0.6, 0) + lean * 0.3, base + tall * (0, 1, 0) + lean, tall * (0.035, 0, 0)
    faces = (
        (base - half, base + half, knee + half),
        (base - half, knee + half, knee - half),
        (knee - half, knee + half, tip),
    )
    tris = np.vstack([np.stack(face, 1) for face in faces])
    s.mesh(tris, np.broadcast_to((0, 0.7, -0.7), tris.shape), paint)


def fern(s: Garden, size: float, paint: Paint, fronds: int = 8) -> None:
    for angle in np.linspace(-1.15, 1.15, fronds) + s.rng.normal(0, 0.1, fronds):
        t = np.linspace(0, 1, 17)[:, None]
        bend = angle * (0.4 + 1.3 * t) + 0.3 * t**2
        heading = np.hstack([np.sin(bend), np.cos(bend), t * s.rng.normal(0, 0.5)])
        rib = np.cumsum(heading, 0) * size * s.rng.uniform(0.8, 1.1) / 17
        out = (np.cross(heading, (0, 0, 1)) * 0.17 * size * np.sin(np.pi * (0.15 + 0.82 * t)))[2:]
        pinnae = [np.stack([rib[1:-1], rib[2:], rib[2:] + k * out + (0, 0, -0.03 * size)], 1) for k in (-1, 1)]
        tris = np.vstack(pinnae)
        s.mesh(tris, np.broadcast_to((np.sin(angle) * 0.4, 0.6, -0.7), tris.shape), paint)
        s.line(rib, 0.6)


def flower(
    s: Garden, radius: float, petal: Paint, heart: Paint, petals: int = 7, cup: float = 20, veins: bool = False
) -> None:
    """An open bloom facing -z."""
    for i in range(petals):
        with s.at(roll=i * 360 / petals + s.rng.normal(0, 3)), s.at(pitch=-cup - 13 * (i % 2) + s.rng.normal(0, 3)):
            skin = blade(radius * (1 - 0.1 * (i % 2)), radius * min(0.3, 2.4 / petals), 0.25)
            s.surface(skin, petal)
            for column in (1, 2, 3) if veins else ():
                s.line(skin[1 : 9 if column == 2 else 6, column] - (0, 0, 0.004), 0.7)
    s.ball((0, 0, -0.06 * radius), np.array((0.24, 0.24, 0.15)) * radius, heart, 8)


def blooms(s: Garden, roots: Array, size: float) -> None:
    for i, root in enumerate(roots):
        head = root + s.rng.normal((0, 2.4, 0), 0.5) * size
        s.tube([root, head + (0, 0, 0.1 * size)], 0.06 * size, GREENS[1], sides=4)
        with s.at(*head, pitch=s.rng.normal(35, 15), yaw=s.rng.normal(0, 25)):
            flower(s, size, BLOSSOM[i % 3], Paint("#e89028", ink=0.4), 6)


def _fruit_skin(start: float, end: float) -> Array:
    u, v = np.meshgrid(np.linspace(0.03, 3.12, 20), np.linspace(start, end, 31), indexing="ij")
    r = np.sin(u) * (1 + 0.06 * np.cos(u)) * (1 + 0.025 * np.sin(6 * v))
    y = 0.96 * np.cos(u) - 0.16 * np.exp(-u * u * 7) - 0.22 * np.exp(-(np.pi - u) * 4)
    return np.stack([r * np.cos(v), y, r * np.sin(v)], -1)


def fruit(s: Garden, radius: float, rind: Paint = RIND, leaves: bool = True) -> None:
    with s.at(scale=radius):
        skin = _fruit_skin(0, 2 * np.pi)
        s.surface(skin, rind)
        for column in range(1, 30, 5):
            s.line(skin[1:6, column] * 1.01, 0.7)
        for yaw in range(0, 360, 72):
            with s.at(0, -1, 0, yaw=yaw), s.at(pitch=-150):
                s.surface(blade(0.42, 0.13), Paint("#a83c1c"))
        s.tube([(0, 0.7, 0), (0.08, 1.3, 0)], 0.07, BARK, sides=5)
        for roll in (-62, 75) if leaves else ():
            with s.at(0, 1.05, -0.1, roll=roll):
                flora.leaf(s, 1.15, LEAVES[2], 0.1, 3)


def split_fruit(s: Garden, radius: float) -> None:
    """A fruit burst into gaping halves around violet light, dropping its seeds."""
    with s.at(scale=radius):
        for side, start in ((1, -np.pi / 2), (-1, np.pi / 2)):
            with s.at(0, 1, 0, roll=side * 17), s.at(side * 0.05, -1, 0):
                skin = _fruit_skin(start, start + np.pi) * 1.12
                skin[:, [0, -1], 0] += 0.09 * (-1) ** np.arange(20)[:, None]
                s.surface(skin, SPLIT_RIND)
        s.ball((0, -0.1, 0), (0.8, 0.95, 1.06), Paint("#9c58f0", glow=1.0, core="#e4d0ff"))
        for drop in s.rng.exponential(0.9, 12):
            s.ball(
                (s.rng.normal(0, 0.15 + 0.15 * drop), -0.3 - drop, -1.1),
                (0.07, 0.12, 0.07),
                Paint("#c090ff", glow=1.2),
                4,
            )


def bough(s: Garden, path: ArrayLike, radius: float, leaf: float, twigs: int, greens: Sequence[Paint] = LEAVES) -> None:
    s.tube(path, [radius, radius * 0.7, radius * 0.25], BARK, ridges=0.3, rows=40, sides=20)
    for point in spline(path, twigs):
        reach = s.rng.normal((0, 0, 0.3), (0.9, 0.75, 0.35)) * leaf
        twig = [point, point + reach * 0.6 + (0, 0.15 * leaf, 0), point + reach * 1.2]
        flora.spray(s, twig, radius * 0.16, BARK, list(greens), 5, leaf)


def vine(s: Garden, top: ArrayLike, length: float, leaf: float, paint: Paint) -> None:
    points = np.asarray(top) + np.cumsum(s.rng.normal((0, -1, 0), (0.15, 0.1, 0.1), (6, 3)), 0) * length / 6
    middle = spline(np.vstack([top, points]), int(length / leaf * 2.5) + 3)
    tip = s.rng.normal((0, -0.8, -0.3), (0.8, 0.3, 0.3), middle.shape) * leaf
    across = np.cross(tip, (0, 0, 0.35))
    tris = np.vstack([np.stack([middle, middle + tip * 1.4, middle + tip * 0.6 + k * across], 1) for k in (-1, 1)])
    s.mesh(tris, np.broadcast_to((0, 0.6, -0.8), tris.shape), paint)


def lily_pad(s: Garden, x: float, z: float, radius: float) -> None:
    r, a = np.meshgrid(np.linspace(0.01, radius, 3), np.linspace(0.2, 6.1, 22) + s.rng.uniform(0, 6), indexing="ij")
    pad = np.stack([x + r * np.cos(a), 0.01 + 0.08 * r, z + r * np.sin(a)], -1)
    s.surface(pad, LEAVES[s.rng.integers(3)])
    s.line(np.vstack([pad[0, 0], pad[-1], pad[0, 0]]) + (0, 0.004, 0), 0.8)
