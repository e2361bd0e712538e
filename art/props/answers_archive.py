"""Answers' palette, paper, books and rooms. Wall props stand in the local xy plane and face -z."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit.paper import Array, unit
from art.paintkit.scene import Paint, Scene, spline

OAK = Paint("#8c6c4a")
WALNUT = Paint("#584030")
SOOT = Paint("#221c1a", wear=0.4)
STONE = Paint("#c4b496", wear=1.3)
BRASS = Paint("#cc9c50", shine=0.35, wear=1.2, hatch=0.6)
IRON = Paint("#484644", shine=0.4)
PAPER = Paint("#f6ecd4", wear=0.45, ink=0.8, hatch=0.45)
LABEL = Paint("#e8dab8", wear=0.5, ink=0.4, hatch=0.3)
GILT = Paint("#c8a45c", ink=0, hatch=0.3)
WAX = Paint("#c83420", glow=0.3, shine=0.5, wear=0.5)
AMBER = Paint("#ffb040", glow=1.4, ink=0.3)
BINDINGS = tuple(
    Paint(c, ink=0.6) for c in ("#a8845a", "#8a5c40", "#bca880", "#7c4434", "#74745a", "#9c7c50", "#5c4c40", "#ccb890")
)
FACE_UP = 90  # the pitch that lays a wall prop face up

Skin = Callable[[Array, Array], Array]  # (across, down), each 0..1 -> points


def lathe(s: Scene, profile: ArrayLike, paint: Paint, arc: tuple[float, float] = (0, 360)) -> None:
    """Turn a smooth (radius, y) profile about the y axis; 0 to 180 degrees is the far half."""
    r, y = spline(profile, 4 * len(np.asarray(profile))).T[..., None]
    a = np.radians(np.linspace(*arc, 29))
    s.surface(np.stack([r * np.cos(a), y + 0 * a, r * np.sin(a)], -1), paint)


def circle(r: float, n: int = 28, start: float = 0, end: float = 360) -> Array:
    a = np.radians(np.linspace(start, end, n, endpoint=end - start < 360))
    return np.column_stack([r * np.cos(a), r * np.sin(a)])


def hoop(s: Scene, r: float, thick: float, paint: Paint, z: float = 0) -> None:
    a, b = np.meshgrid(np.linspace(0, 2 * np.pi, 36), np.linspace(0, 2 * np.pi, 9), indexing="ij")
    reach = r + thick * np.cos(b)
    s.surface(np.stack([reach * np.cos(a), reach * np.sin(a), z + thick * np.sin(b)], -1), paint)


def disc(s: Scene, r: float, z0: float, z1: float, paint: Paint) -> None:
    s.tube([(0, 0, z0), (0, 0, z1)], r, paint, sides=28)


def writing(s: Scene, skin: Skin, rows: int, weight: float = 0.7, span: tuple[float, float] = (0.12, 0.88)) -> None:
    """Rows of scribbled words that no one can read."""
    for v in np.linspace(*span, rows):
        u, end = 0.1, 0.9 - s.rng.exponential(0.06)
        while (run := min(s.rng.uniform(0.08, 0.22), end - u)) > 0.04:
            across = np.linspace(u, u + run, 5)
            s.line(skin(across, v + s.rng.normal(0, min(0.07 / rows, 0.008), 5)), weight)
            u += run + 0.045


def scrawl(s: Scene, half: float, y: float, size: float, ink: Paint) -> None:
    """A centred line of letter-sized strokes that spell nothing."""
    for x in np.arange(-half, half - size * 0.8, size):
        if s.rng.random() < 0.86:
            tall = s.rng.choice([1, 1, 1.67])
            turns = np.array([(0, 0.13), (0.47, tall), (s.rng.uniform(0, 0.53), 0), (1, 0.2)]) * size + (x, y)
            s.tube(np.insert(turns, 2, -0.02, 1), np.array([0.07, 0.16, 0.07]) * size, ink, sides=4)


def leaf(s: Scene, skin: Skin, paint: Paint, rows: int, weight: float = 0.7) -> None:
    """A sheet of any shape, written on both sides."""
    u, v = np.meshgrid(np.linspace(0, 1, 14), np.linspace(0, 1, 14))
    points = skin(u, v)
    s.surface(points, paint)
    for edge in (points[0], points[-1], points[:, 0], points[:, -1]):
        s.line(edge[[0, 3, 6, 9, 11, 13]], paint.ink * 0.7)
    writing(s, skin, rows, weight)


def page(s: Scene, w: float, h: float, curl: float = 0.1, rows: int = 9, paint: Paint = PAPER) -> None:
    """A loose sheet centred on the origin, its corners lifting toward -z."""
    twist = s.rng.uniform(-1, 1)

    def skin(u: Array, v: Array) -> Array:
        x, y = u - 0.5, 0.5 - v
        return np.stack([x * w, y * h, -curl * h * (1.6 * (y + 0.7 * twist * x) ** 2 + 0.5 * x**2)], -1)

    leaf(s, skin, paint, rows)


def litter(s: Scene, count: int, low: tuple[float, float], high: tuple[float, float], size: float) -> None:
    """Sheets dropped on the ground between two (x, z) corners."""
    for i, (x, z) in enumerate(s.rng.uniform(low, high, (count, 2))):
        with s.at(x, 0.012 + 0.002 * i, z, yaw=s.rng.uniform(0, 180), pitch=FACE_UP):
            page(s, size * 0.72, size, 0.14, 6)


def binding(s: Scene) -> Paint:
    return BINDINGS[s.rng.integers(len(BINDINGS))]


def row_of_ledgers(s: Scene, x0: float, x1: float, h: float, thick: float, detail: bool = True) -> None:
    """Volumes in matching runs, standing on y = 0 with their spines near z = 0."""
    rng, x = s.rng, x0
    while x < x1 - thick * 0.5:
        paint, tall, w = binding(s), h * rng.uniform(0.72, 0.95), thick * rng.uniform(0.75, 1.3)
        for _ in range(rng.integers(1, 6)):
            if (w := min(w, x1 - x)) < thick * 0.4:
                return
            z = rng.uniform(0.01, 0.1) * h
            s.box((x + w / 2, tall / 2, z + h * 0.3), (w * 0.94, tall, h * 0.6), paint)
            if detail:
                s.rect(x + w * 0.2, tall * 0.58, w * 0.6, tall * 0.18, LABEL, z - 0.004)
                for v in (0.14, 0.86):
                    s.rect(x + w * 0.05, tall * v, w * 0.9, tall * 0.035, GILT, z - 0.004)
            x += w
        if rng.random() < 0.13 and x < x1 - 3 * thick:
            with s.at(x + tall * 0.26, 0, h * 0.35, roll=15):
                s.box((w / 2, tall / 2, 0), (w, tall, h * 0.6), binding(s))
            x += tall * 0.26 + w


def bookcase(s: Scene, x0: float, x1: float, shelves: int, h: float = 0.5, detail: bool = True) -> None:
    """Shelves `h` apart, rising from y = 0."""
    mid, w, top = (x0 + x1) / 2, x1 - x0, shelves * h
    s.box((mid, top / 2, h * 0.75), (w, top, 0.04), SOOT)
    for x in np.linspace(x0, x1, max(2, round(w / (3.4 * h)) + 1)):
        s.box((x, top / 2, h * 0.33), (h * 0.16, top, h * 0.8), WALNUT)
    for i in range(shelves + 1):
        s.box((mid, i * h, h * 0.34), (w, h * 0.1, h * 0.76), OAK)
        if i < shelves:
            with s.at(y=i * h + h * 0.05):
                row_of_ledgers(s, x0 + h * 0.08, x1 - h * 0.08, h * 0.88, h * (0.22 if detail else 0.34), detail)


def book(s: Scene, w: float, d: float, thick: float, cover: Paint) -> None:
    """A closed volume lying on y = 0, its spine at -x."""
    s.box((0, thick / 2, 0), (w * 0.95, thick * 0.8, d * 0.94), LABEL)
    for y in (0.06, 0.94):
        s.box((0, thick * y, 0), (w, thick * 0.12, d), cover)
    s.box((-w / 2, thick / 2, 0), (thick * 0.3, thick, d), cover, thick * 0.1)
    for y in (0.3, 0.5, 0.68):
        s.line(np.array([(-w, y, -d), (w, y, -d), (w, y, d)]) * (0.477, thick, 0.472), 0.4)


def stack(s: Scene, count: int, size: float) -> None:
    y = 0.0
    for _ in range(count):
        thick, k = size * s.rng.uniform(0.14, 0.24), size * s.rng.uniform(0.85, 1.1)
        with s.at(s.rng.normal(0, size * 0.04), y, 0, yaw=s.rng.normal(0, 12) + 90 * s.rng.integers(-1, 2)):
            book(s, k * 0.78, k, thick, replace(binding(s), ink=0.9))
        y += thick


def open_book(s: Scene, w: float, d: float, cover: Paint, rows: int = 10) -> None:
    """Lying open on y = 0; each page is `w` wide and `d` deep."""
    s.box((0, 0.015 * w, 0), (2.14 * w, 0.03 * w, d * 1.06), cover)
    for side in (-1, 1):
        for layer in range(5):

            def skin(u: Array, v: Array, side: int = side, layer: int = layer) -> Array:
                rise = (0.04 + 0.035 * layer) * np.sin(np.pi * (u * 0.86) ** 0.6)
                return np.stack([side * u * w * (1.03 - 0.015 * layer), (0.035 + rise) * w, (0.5 - v) * d], -1)

            leaf(s, skin, PAPER, rows if layer == 4 else 0)


def boards(s: Scene, half: float, z0: float, z1: float, width: float, paint: Paint) -> None:
    """Planks along x on y = 0, with grain: a floor or a table top."""
    for z in np.arange(z0, z1, width):
        joint = s.rng.uniform(-half, half) * 0.7
        for a, b in ((-half, joint), (joint, half)):
            s.box(((a + b) / 2, -0.05, z + width / 2), (b - a, 0.1, width * 0.985), paint)
        for x, v in s.rng.uniform((-half, z), (half - 0.9, z + width), (int(half * 4), 2)):
            s.line([(x + i * 0.3, 0.002, v + s.rng.normal(0, 0.006)) for i in range(4)], 0.4)


def wall(s: Scene, z: float, paint: Paint, stripe: float = 0) -> None:
    """A plain or papered wall that fills the view."""
    s.rect(-9, -3, 18, 12, replace(paint, ink=0), z)
    for x in np.arange(-4.5, 4.5, stripe) if stripe else ():
        s.line([(x, -1, z - 0.004), (x, 5, z - 0.004)], 0.45)
        for y in np.arange(0, 4, stripe):
            sprig = np.array([(0, -0.13), (0.07, 0), (0, 0.13), (-0.07, 0)]) * stripe + (x + stripe / 2, y)
            s.line(np.insert(sprig[[0, 1, 2, 3, 0]], 2, z - 0.004, 1), 0.5)


def ladder(s: Scene, foot: ArrayLike, head: ArrayLike, across: ArrayLike, paint: Paint = OAK) -> None:
    a, b, half = np.asarray(foot, float), np.asarray(head, float), unit(np.asarray(across, float)) * 0.26
    for side in (-1, 1):
        s.tube([a + half * side, b + half * side], 0.042, paint, sides=5)
    for p in np.linspace(a, b, int(np.linalg.norm(b - a) / 0.33))[1:-1]:
        s.tube([p - half, p + half], 0.026, paint, sides=5)


def arch(s: Scene, inner: float, outer: float, z0: float, z1: float, paint: Paint, stones: int = 15) -> None:
    a, b = (circle(r, stones + 1, 0, 180) for r in (inner, outer))
    s.frame(a, b, z0, z1, paint, skip=0)


def pendant(s: Scene, drop: float, bulb: Paint) -> None:
    """A shaded lamp at the origin, hung from `drop` above."""
    s.tube([(0, 0.2, 0), (0, drop, 0)], 0.014, SOOT, sides=4)
    lathe(s, [(0.36, 0), (0.3, 0.1), (0.12, 0.22), (0.04, 0.32)], Paint("#565c48", shine=0.5))
    s.ball((0, 0, 0), (0.15, 0.13, 0.15), bulb, 7)


def chair(s: Scene, paint: Paint) -> None:
    """A kitchen chair facing -z."""
    s.box((0, 0.46, 0), (0.44, 0.04, 0.42), paint)
    for x in (-0.19, 0.19):
        s.tube([(x * 1.1, 0, -0.2), (x, 0.45, -0.17)], 0.02, paint)
        s.tube([(x, 0, 0.22), (x, 0.45, 0.18), (x * 1.08, 0.98, 0.25)], 0.02, paint)
    for x in (-0.1, 0, 0.1):
        s.tube([(x * 0.85, 0.47, 0.18), (x, 0.9, 0.25)], 0.011, paint)
    s.tube([(-0.22, 0.92, 0.24), (0, 0.95, 0.27), (0.22, 0.92, 0.24)], [0.03, 0.042, 0.03], paint, squash=0.45)
