"""Midsummer Market's cold: a modeller that lays rime on what it builds, and icicles, seracs, drifts and flakes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit.camera import Vec
from art.paintkit.paper import Array, rgb, unit
from art.paintkit.scene import Paint, spline
from art.paintkit.shapes import circle, stroke
from art.props import wayside
from art.props.eden_clay import Garden

Score = Callable[[Array, Array], Array]  # (position, normal) per corner -> above 0 where a coat lies

SNOW = Paint("#d4e8ff", glow=0.3, ink=0.6, hatch=0.45, wear=0.35)
RIME = Paint("#cce8ff", glow=0.45, ink=0.3, hatch=0.3, wear=0.4)
ICE = Paint("#78c4f0", glow=0.4, ink=0.6, hatch=0.3, wear=0.5, shine=0.8, core="#b4dcf4")
GLINT = Paint("#e8f8ff", glow=0.9, ink=0, wear=0)
BLUES = tuple(
    Paint(tint, glow=0.42, ink=0.6, hatch=0.55, wear=0.9)
    for tint in ("#184c98", "#2070c0", "#389cdc", "#6cc4ec", "#a4e0f8", "#d8f2fc")
)


def lumps(points: Array, size: float) -> Array:
    """Smooth noise from about -1 to 1, with features `size` metres across."""
    waves = np.random.default_rng(5).normal(0, 2.4, (3, 9))
    return np.asarray(np.sin(points @ waves / size + np.arange(9) * 2.1).sum(-1) / 4)


def _clip(corners: Array, score: Array) -> Array:
    """The parts of triangles where `score` is positive; whatever the corners carry is interpolated."""
    order = np.argsort(-score, 1)
    corners, score = np.take_along_axis(corners, order[..., None], 1), np.take_along_axis(score, order, 1)
    count = (score > 0).sum(1)

    def crossing(kept: int, inside: int, outside: int) -> Array:
        c, k = corners[count == kept], score[count == kept]
        share = k[:, inside] / (k[:, inside] - k[:, outside])
        return np.asarray(c[:, inside] + (c[:, outside] - c[:, inside]) * share[:, None])

    one, two = corners[count == 1], corners[count == 2]
    return np.vstack([
        corners[count == 3],
        np.stack([one[:, 0], crossing(1, 0, 1), crossing(1, 0, 2)], 1),
        np.stack([two[:, 0], two[:, 1], crossing(2, 1, 2)], 1),
        np.stack([two[:, 0], crossing(2, 1, 2), crossing(2, 0, 2)], 1),
    ])  # fmt: skip


class Market(Garden):
    @contextmanager
    def coated(self, paint: Paint, score: Score, depth: float = 0.008, fur: float = 0) -> Iterator[None]:
        """Lay `paint` over what is modelled inside, where `score` is positive, with needles `fur` long."""
        first = len(self.tris)
        yield
        parts = []
        for tris, normals in zip(self.tris[first:], self.normals[first:], strict=True):
            outward = ((tris - tris.mean((0, 1))) * normals).sum((1, 2))
            faceted = np.allclose(normals[:, 0], normals[:, 1])
            sign = np.where((outward if faceted else outward.sum()) < 0, -1, 1)
            parts.append(np.dstack([tris, normals * sign[..., None, None]]))
        corners = np.vstack(parts)
        coat = _clip(corners, score(corners[..., :3], corners[..., 3:]))
        if len(coat):
            normals = unit(coat[..., 3:])
            tris = coat[..., :3] + normals * depth
            self._add(tris, normals, unit(np.cross(normals[:, 0], (0.1, 0.2, 1))), paint)
            if fur:
                self._needles(tris, normals[:, 0], fur)

    def _needles(self, tris: Array, normals: Array, length: float) -> None:
        area = np.linalg.norm(np.cross(tris[:, 1] - tris[:, 0], tris[:, 2] - tris[:, 0]), axis=1)
        count = int(min(area.sum() / length**2 * 1.2, 2500)) + 1
        on = self.rng.choice(len(tris), count, p=area / area.sum())
        roots = np.einsum("ni,nij->nj", self.rng.dirichlet((1, 1, 1), count), tris[on])
        along = (normals[on] + self.rng.normal(0, 0.3, (count, 3))) * self.rng.uniform(0.4, 1, (count, 1)) * length
        across = np.cross(along, (0, 0, 0.16))
        blades = np.stack([roots - across, roots + across, roots + along], 1)
        lit = np.repeat(unit(normals[on] + (0, 0.3, -0.8))[:, None], 3, 1)
        self._add(blades, lit, unit(along), replace(RIME, ink=0.12, glow=0.55))

    @contextmanager
    def rimed(self, edge: float = 0.6, fur: float = 0, size: float = 0.2, toward: Vec = (0, 1, 0)) -> Iterator[None]:
        """Whiten what faces `toward`: all of that side at `edge` 0, and none at 1. The boundary wanders by `size`."""
        with self.coated(
            RIME, lambda p, n: n @ unit(np.array(toward, float)) - edge + 0.2 * lumps(p, size), 0.016, fur
        ):
            yield

    @contextmanager
    def glazed(self, tint: str, share: float, glow: float = 0.3) -> Iterator[None]:
        """Show whatever is modelled inside as though through ice of this `tint`."""
        first = len(self.paints)
        yield
        for i, paint in enumerate(self.paints[first:], first):
            colour = 255 * (rgb(paint.colour) * (1 - share) + rgb(tint) * share)
            code = "#" + bytes(int(channel) for channel in colour).hex()
            self.paints[i] = replace(paint, colour=code, glow=max(paint.glow, glow), ink=paint.ink * 0.7)


def icicle(s: Market, root: ArrayLike, length: float, girth: float = 0.085, lean: Vec = (0, -1, 0)) -> None:
    radii = np.array([1.25, 0.85, 0.74, 0.48, 0.34, 0.03]) * girth * length**0.6
    s.tube(np.array([root, np.add(root, np.multiply(lean, length))]), radii, ICE, rows=12, sides=7)


def icicles(s: Market, path: ArrayLike, count: int, length: float, lean: Vec = (0, -1, 0)) -> None:
    """A fringe along a path, the longest of them `length`."""
    for root in spline(path, count):
        share = 0.22 + 0.78 * s.rng.random() ** 2
        icicle(s, root + s.rng.normal(0, 0.012 * length, 3), length * share, 0.075 * length**0.4, lean)


def serac(s: Market, foot: ArrayLike, radius: float, height: float, taper: float = 0.7) -> None:
    """A faceted tower of glacier ice, deep blue at its foot and white on top."""
    levels, sides = 4, 6
    t = np.linspace(0, 1, levels + 1)[:, None]
    turn = np.linspace(0, 2 * np.pi, sides, endpoint=False) + s.rng.uniform(0, 6) + s.rng.normal(0, 0.2, sides)
    r = radius * (1 - (1 - taper) * t**2) * s.rng.uniform(0.82, 1.12, (levels + 1, sides))
    y = height * (t + s.rng.normal(0, 0.055, r.shape) * (t > 0) * (1 - 0.2 * (t == 1)))
    skin = np.stack([r * np.cos(turn), y, r * np.sin(turn)], -1) + np.asarray(foot, float)
    for j in range(sides):
        shade = s.rng.normal(0.6, 0.7)
        for i in range(levels):
            tone = int(np.clip(shade + 1.25 * i + s.rng.normal(0, 0.35), 0, len(BLUES) - 1))
            s.surface(skin[i : i + 2, [j - 1, j]], BLUES[tone])
        s.line(skin[:, j], 0.9)
        split = s.rng.uniform(0.1, 0.9, (levels + 1, 1))
        s.line((skin[:, j] * split + skin[:, j - 1] * (1 - split))[s.rng.integers(3) :], 0.7)
    crown = np.vstack([skin[-1], skin[-1, :1]])
    peak = np.tile(skin[-1].mean(0) + (0, radius * 0.3, 0), (sides + 1, 1))
    s.surface(np.stack([crown, peak * 0.99 + crown * 0.01]), SNOW)
    s.line(crown, 0.8)


def glacier(s: Market, left: float, right: float, height: float, radius: float, ranks: int = 3) -> None:
    """A cliff of seracs whose foot is near z = 0, each rank taller than the one before it."""
    for rank in range(ranks):
        for x in np.arange(left, right, radius * 1.35) + rank % 2 * radius * 0.6:
            tall = height * (rank + 1.2) / (ranks + 0.2) * s.rng.uniform(0.78, 1.08)
            with s.at(x, 0, rank * radius * 1.1, roll=s.rng.normal(0, 4)):
                serac(s, (0, -0.1, 0), radius * s.rng.uniform(0.85, 1.2), tall)


def shards(s: Market, points: Array, size: float, paints: tuple[Paint, ...] = BLUES[3:]) -> None:
    """A tumbling splinter at each point."""
    for point in points:
        yaw, pitch, roll = s.rng.uniform(0, 360, 3)
        with s.at(*point, yaw=yaw, pitch=pitch, roll=roll, scale=size * s.rng.uniform(0.5, 1.2)):
            s.prism([(-0.5, -0.5), (0.6, -0.3), (0.3, 0.6), (-0.3, 1)], -0.3, 0.3, paints[s.rng.integers(len(paints))])


def block(s: Market, w: float, h: float, d: float) -> None:
    """Sawn ice standing on the origin, with a darker heart and two glints on its face."""
    s.box((0, h / 2, 0), (w, h, d), BLUES[3], min(w, h) * 0.06)
    s.box((0, h, 0), (w * 0.88, 0.02, d * 0.98), BLUES[5])
    with s.at(0, h / 2, -d / 2 - 0.004, scale=(w, h, 1)):
        s.flat([(-0.42, -0.42), (0.42, -0.42), (0.42, 0.25), (0.1, 0.05)], replace(BLUES[2], ink=0))
        glints(s)


def glints(s: Market) -> None:
    """The two slanting highlights that say glass or ice, within a unit square."""
    wayside.streak(s, [(-0.42, 0.02, -0.01), (-0.04, 0.42, -0.01)], 0.028, GLINT)
    wayside.streak(s, [(-0.42, 0.24, -0.01), (-0.25, 0.42, -0.01)], 0.016, GLINT)


def drift(s: Market, centre: Vec, radii: Vec) -> None:
    """A wind-ribbed heap of snow on the level of `centre`."""
    x, z = np.meshgrid(np.linspace(-1.5, 1.5, 56), np.linspace(-1.5, 1.5, 40))
    p = np.stack([x, 0 * x, z], -1)
    wander = lumps(p + centre, 0.9)
    p[..., 1] = np.exp(-1.7 * (x**2 + z**2) ** 1.2) * (
        1.05 + 0.1 * wander + 0.07 * abs(np.sin(5 * x + 4 * z + 2 * wander))
    )
    s.surface((p - (0, 0.06, 0)) * radii + centre, SNOW)


def flake(s: Market, paint: Paint = GLINT, width: float = 0.07) -> None:
    """A six-armed snowflake of radius 1 in the local xy plane."""
    for arm in range(6):
        with s.at(roll=60 * arm):
            stroke(s, [(0, 0), (0, 1)], width, paint, -0.004)
            for y, reach in ((0.45, 0.22), (0.72, 0.16)):
                stroke(s, [(-reach, y + reach * 0.7), (0, y), (reach, y + reach * 0.7)], width * 0.8, paint)
    s.flat(circle(0.24, 6, 30, 390), paint, -0.008)


def snowfall(s: Market, count: int = 70, centre: Vec = (0, 0.2, -0.6), size: float = 0.022) -> None:
    wayside.motes(s, centre, (1.3, 1.1, 0.5), count, GLINT, size)


def sparkle(s: Market, x: float, y: float, z: float, size: float) -> None:
    for dx, dy in ((size * 0.7, 0), (0, size)):
        wayside.streak(s, [(x - dx, y - dy, z), (x + dx, y + dy, z)], size * 0.07, GLINT)
