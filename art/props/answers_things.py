"""Small belongings, cloth and the burden, for Answers' insets."""

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit.scene import Paint, Scene, spline
from art.props.answers_archive import BRASS, FACE_UP, SOOT, circle, disc, hoop, lathe

ROPE = Paint("#d8c8a4", wear=0.6, ink=0.8)
BOULDER = (0.62, 0.47, 0.48)  # radii


def drape(s: Scene, rings: ArrayLike, paint: Paint, pleats: int = 9, depth: float = 0.12, train: float = 0) -> None:
    """Cloth hanging through (y, centre x, half width, half depth) rings; `train` lets its sides hang lower."""
    y, x, wide, deep = spline(rings, 48).T[..., None]
    t, a = np.linspace(0, 1, 48)[:, None], np.linspace(0, 2 * np.pi, 140)
    phase = s.rng.uniform(0, 6.3, 2)
    wave = abs(np.sin(pleats * a / 2 + 1.1 * np.sin(3 * a + phase[0]) + 0.7 * np.sin(4 * t + 2 * a + phase[1])))
    r = 1 + depth * 2 * (wave - 0.6) * (0.12 + t**0.8)
    hem = y + 0.02 * t**6 * np.sin(pleats * a) - train * t**3 * (abs(np.cos(a + 0.2)) ** 1.4 + 0.15 * wave)
    s.surface(np.stack([x + wide * r * np.cos(a), hem, deep * r * np.sin(a)], -1), paint)


def curtain(s: Scene, w: float, h: float, paint: Paint, blown: float = 0) -> None:
    """Hung from the origin toward +x; `blown` carries the hem sideways and up."""
    t, u = np.meshgrid(np.linspace(0, 1, 24), np.linspace(0, 1, 70), indexing="ij")
    pleat = np.sin(u * 30 + 1.5 * np.sin(3 * t + 7 * u))
    x = u * w + blown * t**2.2 * (0.4 + u) + 0.025 * pleat
    s.surface(np.stack([x, -h * t + blown * 0.6 * u * t**3, (0.04 + 0.06 * t) * pleat], -1), paint)


def window(s: Scene, w: float, h: float, wood: Paint, wall: Paint) -> None:
    """A four-pane opening centred on the origin, with the wall around it."""
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    pane = corners * (w / 2, h / 2)
    s.frame(pane + corners * 0.1, pane + corners * 6, 0.02, 0.1, wall)
    s.frame(pane, pane + corners * 0.12, -0.06, 0.12, wood)
    s.box((0, 0, 0.06), (0.06, h, 0.05), wood)
    s.box((0, h * 0.06, 0.05), (w, 0.07, 0.06), wood)
    s.box((0, -h / 2 - 0.08, -0.1), (w + 0.45, 0.07, 0.3), wood)


def rope(s: Scene, path: ArrayLike, radius: float, paint: Paint = ROPE) -> None:
    """Two strands laid round each other."""
    length = np.linalg.norm(np.diff(spline(path, 40), axis=0), axis=1).sum()
    for phase in (0, np.pi):
        coil(s, path, radius * 0.5, length / radius / 7, radius * 0.68, paint, phase)


def coil(s: Scene, path: ArrayLike, radius: float, turns: float, wire: float, paint: Paint, phase: float = 0) -> None:
    count = int(turns * 9) + 4
    line = spline(path, count)
    along = np.gradient(line, axis=0)
    u = np.cross(along, (0.13, 0.21, 1))
    v = np.cross(along, u)
    u, v = (axis / np.linalg.norm(axis, axis=1, keepdims=True) for axis in (u, v))
    a = np.linspace(0, turns * 2 * np.pi, count)[:, None] + phase
    s.tube(line + radius * (u * np.cos(a) + v * np.sin(a)), wire, paint, rows=count, sides=6)


def chain(s: Scene, path: ArrayLike, links: int, paint: Paint) -> None:
    points = spline(path, links + 1)
    for i, (a, b) in enumerate(zip(points, points[1:], strict=False)):
        d = b - a
        size = float(np.linalg.norm(d))
        yaw, pitch = np.degrees(np.arctan2(d[0], d[2])), np.degrees(np.arccos(d[1] / size))
        with s.at(*(a + b) / 2, yaw=yaw, pitch=pitch), s.at(yaw=90 * (i % 2) + 20, scale=(0.6, 1, 0.7)):
            hoop(s, size * 0.62, size * 0.17, paint)


def boulder(s: Scene, paint: Paint) -> None:
    """The same stone wherever it appears: a ball planed down to broad facets."""
    rng = np.random.default_rng(3)
    u, v = np.meshgrid(np.linspace(0.01, 3.13, 60), np.linspace(0, 2 * np.pi, 110), indexing="ij")
    p = np.stack([np.sin(u) * np.cos(v), np.cos(u), np.sin(u) * np.sin(v)], -1)
    facets = rng.normal(0, 1, (60, 3))
    facets /= np.linalg.norm(facets, axis=1, keepdims=True) * rng.uniform(0.84, 1, (60, 1))
    skin = p / np.maximum((p @ facets.T).max(-1), 0.9)[..., None] * BOULDER
    s.surface(skin, paint)
    for start in rng.integers((8, 8), (50, 100), (36, 2)):
        crack = (start + np.cumsum(rng.integers(-1, 4, (5, 2)), 0)).clip(0, (59, 109))
        s.line(skin[crack[:, 0], crack[:, 1]] * 1.01, 0.8)


def lashing(s: Scene, x: float, lean: float) -> None:
    """One turn of rope round the boulder."""
    girth = np.sqrt(1 - (x / BOULDER[0]) ** 2) * 0.99
    rope(s, [(x + lean * y, y * BOULDER[1], z * BOULDER[2]) for y, z in circle(girth, 14, 0, 359.9)], 0.024)


def cup(s: Scene, china: Paint, band: Paint) -> None:
    """One unit across the rim, handle toward +x."""
    lathe(s, [(0.2, 0), (0.24, 0.06), (0.4, 0.2), (0.48, 0.45), (0.5, 0.68)], china)
    with s.at(pitch=FACE_UP):
        hoop(s, 0.5, 0.016, china, -0.68)
        hoop(s, 0.22, 0.03, china, -0.01)
        disc(s, 0.22, -0.03, -0.02, china)
    lathe(s, [(0.488, 0.46), (0.502, 0.57)], band)
    s.tube([(0.48, 0.55, 0), (0.68, 0.6, 0), (0.77, 0.44, 0), (0.62, 0.26, 0), (0.4, 0.2, 0)], 0.04, china)


def saucer(s: Scene, china: Paint) -> None:
    lathe(s, [(0.01, 0.03), (0.35, 0.03), (0.6, 0.06), (0.8, 0.13)], china)


def coins(s: Scene, x: float, z: float, count: int, r: float = 0.13) -> None:
    for i in range(count):
        with s.at(x + s.rng.normal(0, r * 0.07), i * r * 0.27, z, pitch=FACE_UP):
            disc(s, r, -r * 0.22, 0, BRASS)
            hoop(s, r * 0.88, r * 0.06, BRASS, -r * 0.22)


def watch(s: Scene) -> None:
    """A pocket watch of radius 1, facing -z."""
    disc(s, 0.95, 0, 0.25, Paint("#fff8e4", glow=0.35, wear=0.3, hatch=0.2))
    hoop(s, 1, 0.13, BRASS)
    s.tube([(0, 1, 0), (0, 1.35, 0)], [0.1, 0.1, 0.17], BRASS)
    with s.at(y=1.5):
        hoop(s, 0.27, 0.05, BRASS)
    for x, y in circle(1, 12):
        s.line([(x * 0.62, y * 0.62, -0.02), (x * 0.8, y * 0.8, -0.02)], 1.8)
    for x, y in ((-0.38, 0.25), (0.5, 0.48)):
        s.tube([(0, 0, -0.04), (x, y, -0.04)], [0.05, 0.02], SOOT, sides=4)


def grass(s: Scene, count: int, low: tuple[float, float], high: tuple[float, float], tall: float) -> None:
    """Tufts leaning toward +x, between two (x, z) corners."""
    for x, z in s.rng.uniform(low, high, (count, 2)):
        blade = Paint(str(s.rng.choice(["#c8b868", "#8c9858", "#648468"])), ink=0.15, hatch=0.2)
        for lean, h in s.rng.uniform((-0.2, 0.5), (0.9, 1.2), (4, 2)) * tall:
            s.tube([(x, 0, z), (x + lean * 0.3, h * 0.6, z), (x + lean, h, z)], [0.008, 0.002], blade, rows=5, sides=3)


def hills(s: Scene) -> None:
    """Ridges that recede from teal into the haze."""
    x = np.linspace(-60, 60, 90)
    for z, rise, tint in ((14, 0.2, "#5c8878"), (24, 0.9, "#5c9090"), (38, 1.9, "#70a0a4")):
        crest = rise + z * 0.022 * (np.sin(x * 5 / z + z) + 0.4 * np.sin(x * 14 / z))
        rows = [np.column_stack([x, crest - drop, x * 0 + z - drop * 2]) for drop in (0, 0.6, 4)]
        s.surface(np.stack(rows), Paint(tint, ink=0.6, wear=0.3, hatch=0.5))


def lamp(s: Scene, shade: Paint) -> None:
    """A table lamp one unit tall."""
    lathe(s, [(0.16, 0), (0.07, 0.06), (0.14, 0.24), (0.04, 0.45), (0.02, 0.62)], BRASS)
    lathe(s, [(0.36, 0.56), (0.27, 0.78), (0.18, 1)], shade)


def envelope(s: Scene, paint: Paint) -> None:
    """One unit wide, with its flap towards -z."""
    s.box((0, 0, 0), (1, 0.66, 0.015), paint)
    for side in (-1, 1):
        s.line([(side * 0.5, -0.33, -0.01), (side * 0.1, 0, -0.01)], 0.9)
    s.prism([(-0.5, 0.33), (0, -0.08), (0.5, 0.33)], -0.025, 0, paint)


def locket(s: Scene) -> None:
    """An open oval locket, one unit in radius, with a woman's likeness in its right half."""
    for side in (-1, 1):
        with s.at(side * 0.78, yaw=side * 14, scale=(0.76, 1, 1)):
            disc(s, 0.95, 0, 0.12, Paint("#f4e4c0", glow=0.3) if side > 0 else BRASS)
            hoop(s, 0.97, 0.1, BRASS)
    sepia = Paint("#6c4830", ink=0.3)
    for centre, radii in (((0.78, 0.18), (0.26, 0.32)), ((0.98, 0.46), (0.15, 0.15)), ((0.78, -0.5), (0.45, 0.36))):
        s.ball((*centre, -0.1), (*radii, 0.02), sepia)
