"""The Last Ferry's palette, and the things found on and around a small ship."""

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit import figure
from art.paintkit.paper import Array, unit
from art.paintkit.scene import Paint, Scene, spline
from art.paintkit.shapes import circle, lathe, ring, slab
from art.props import wayside
from art.props.answers_things import drape
from art.props.station import AMBER, BRASS, PANE, SOOT

WHITE = Paint("#e4e4dc", wear=1.2)
NAVY = Paint("#2c4870", wear=1.3, shine=0.2)
RED = Paint("#c43c2c", wear=1.4)
ORANGE = Paint("#f47828", wear=1.1)
YELLOW = Paint("#f4bc38", shine=0.4)
TEAK = Paint("#94643c", wear=1.3)
HEMP = Paint("#d4b47c", wear=0.7, ink=0.8)
RUST = Paint("#7c4830", wear=1.6)
WEED = Paint("#48683c", ink=0.7)
ROCK = Paint("#485064", wear=1.6, shine=0.3)
FOAM = Paint("#dce8f0", glow=0.35, ink=0.4, hatch=0.4, wear=0.7)
GHOST = Paint("#a8e4dc", glow=0.9, ink=0.5, wear=1.2)
UNLIT = Paint("#1c2838", shine=0.6)


def rope(s: Scene, path: ArrayLike, radius: float, hemp: Paint = HEMP) -> None:
    """Two strands, laid up along a curve."""
    rough = spline(path, 400)
    run = np.cumsum([0, *np.linalg.norm(np.diff(rough, axis=0), axis=1)])
    at = np.arange(0, run[-1], radius * 0.7)
    points = np.column_stack([np.interp(at, run, axis) for axis in rough.T])
    along = unit(np.gradient(points, axis=0))
    u = unit(np.cross(along, (0.13, 0.21, 1)))
    twist = (at / radius * 0.95)[:, None]
    lay = (u * np.cos(twist) + np.cross(along, u) * np.sin(twist)) * radius * 0.48
    for strand in (points + lay, points - lay):
        s.tube(strand, radius * 0.66, hemp, rows=len(strand), sides=6)


def coil(s: Scene, inner: float, outer: float, radius: float) -> None:
    """A rope coiled flat on y = 0."""
    r = np.linspace(inner, outer, 90)
    turn = (r - inner) / radius * np.pi * 0.95
    rope(s, np.column_stack([r * np.cos(turn), 0 * r + radius, r * np.sin(turn)]), radius)


def chain(s: Scene, path: ArrayLike, links: int, size: float, iron: Paint = RUST) -> None:
    points = spline(path, links)
    for i, (point, (dx, dy, _)) in enumerate(zip(points, np.gradient(points, axis=0), strict=True)):
        with s.at(*point, roll=np.degrees(np.arctan2(dy, dx))), s.at(pitch=i % 2 * 70, scale=(1.45, 1, 1)):
            ring(s, size, size * 0.3, iron)


def lifebuoy(s: Scene) -> None:
    """Radius 1, facing -z."""
    for quarter in range(4):
        ring(s, 0.76, 0.24, WHITE, quarter * 90 - 24, quarter * 90 + 24)
        ring(s, 0.76, 0.25, RED, quarter * 90 + 24, quarter * 90 + 66)


def porthole(s: Scene, glass: Paint = PANE) -> None:
    """Radius 1, facing -z."""
    slab(s, circle(1), -0.05, 0, BRASS)
    s.flat(circle(0.74), glass, -0.06)
    with s.at(z=-0.07):
        ring(s, 0.76, 0.06, BRASS)
    for x, y in circle(0.9, 10):
        s.ball((x, y, -0.06), 0.045, RUST, 5)


def railing(s: Scene, path: ArrayLike, posts: int, gauge: float = 0.03, iron: Paint = WHITE) -> None:
    """One metre high, with a teak cap."""
    feet = spline(path, posts)
    for foot in feet:
        s.tube([foot, foot + (0, 1, 0)], gauge, iron, sides=6)
    for height, bar, thick in ((0.35, iron, 0.7), (0.68, iron, 0.7), (1, TEAK, 1.6)):
        s.tube(feet + (0, height, 0), gauge * thick, bar, rows=2 * posts, sides=8)


def plating(s: Scene, z: float, tint: str = "#485c78", bottom: int = -4) -> None:
    """A wall of riveted strakes, centred on the z axis."""
    steel = Paint(tint, wear=1.7)
    for row in range(bottom, 4):
        for left in np.arange(-6, 5, 1.9) + row % 2 * 0.95:
            s.box((left + 0.95, row * 0.9 + 0.45, z + 0.05 + row % 2 * 0.02), (1.9, 0.9, 0.1), steel)
            for y in (0.25, 0.45, 0.65):
                s.ball((left + 0.1, row * 0.9 + y, z + 0.01), 0.032, steel, 4)
        for x in np.arange(-4, 4, 0.22):
            s.ball((x, row * 0.9 + 0.09, z + 0.01), 0.032, steel, 4)


def panelling(s: Scene, z: float, tint: str) -> None:
    """A wall of upright boards, centred on the z axis."""
    with s.at(z=z):
        for x in np.arange(-4.5, 4.5, 0.42):
            wayside.plank(s, x, 0.5, 0.42, 8, Paint(tint, wear=1.3))


def decking(s: Scene, y: float = 0, tint: str = "#786858", far: float = 3, wet: float = 0) -> None:
    """Planks that run away from the eye as far as z = `far`."""
    with s.at(y=y, pitch=90):
        for x in np.arange(-5, 5, 0.36):
            butt = s.rng.uniform(-3, far - 0.3)
            for start, end in ((-5, butt), (butt, far)):
                s.rect(x, start, 0.36, end - start, Paint(tint, ink=1.5, wear=1.4, mirror=wet))


def hull(s: Scene, length: float, beam: float, strakes: tuple[tuple[float, Paint], ...], sheer: float) -> Array:
    """Along x with its bow at +x. Each strake runs up to its height. Returns the near side's top edge."""
    t = np.linspace(-1, 1, 61)[:, None]
    t = np.sin(t * np.pi / 2)
    plan = (1 - abs(t) ** np.where(t > 0, 3.2, 7)).clip(1e-5) ** np.where(t > 0, 0.7, 0.5)
    top, low = strakes[-1][0], -0.4 * strakes[-1][0]
    for high, paint in strakes:
        rise = np.linspace(low, high, 4)[None] / top
        y = rise * top + sheer * rise.clip(0) * (t + 0.25) ** 2
        skin = np.stack([t * length / 2 * (0.9 + 0.1 * rise), y, -plan * beam / 2 * (0.84 + 0.16 * rise)], -1)
        for side in (1, -1):
            s.surface(skin * (1, 1, side), paint)
            s.line(skin[:, -1] * (1.002, 1, side * 1.01))
            for seam in skin[8:-6:3]:
                s.line(seam * (1.002, 1, side * 1.01), 0.5)
        low = high
    edge = np.asarray(skin[:, -1])
    for side in (1, -1):
        s.tube(edge * (1, 1, side), top * 0.035, TEAK, rows=61, sides=5)
    floor = skin[:, 0]
    s.surface(np.stack([floor, floor * (1, 1, -1)], 1), Paint("#68645c"))
    return edge


def passenger(s: Scene, cloth: Paint, hat: str = "", pose: figure.Pose = figure.STAND) -> None:
    """In a raincoat, facing +z, bareheaded or in a "cap" or a "sou'wester"."""
    figure.person(s, pose, cloth, SOOT, "#80604c", cap=True)
    drape(s, [(1.54, 0, 0.1, 0.09), (1.43, 0, 0.22, 0.15), (1.05, 0, 0.21, 0.16), (0.5, 0, 0.27, 0.2)], cloth, 8, 0.07)
    if hat == "sou'wester":
        with s.at(0, 1.7, 0, pitch=-16):
            lathe(s, [(0.2, -0.07), (0.125, 0), (0.11, 0.09), (0, 0.14)], cloth, smooth=True)
    elif hat == "cap":
        with s.at(0, 1.72, 0.02):
            peaked_cap(s)


def peaked_cap(s: Scene) -> None:
    """Life size, standing on the origin with its peak toward +z."""
    lathe(s, [(0.102, 0), (0.102, 0.045)], SOOT)
    lathe(s, [(0.102, 0.045), (0.145, 0.085), (0, 0.105)], WHITE)
    with s.at(0, 0.002, 0.075, pitch=20):
        s.ball((0, 0, 0), (0.1, 0.008, 0.09), UNLIT)
    s.ball((0, 0.05, 0.115), (0.024, 0.024, 0.01), AMBER, 6)


def bust(s: Scene, cloth: Paint, head: Paint) -> None:
    """Shoulders, a turned-up collar and a featureless head, life size, with the crown at y = 0.3."""
    rings = [(0.05, 0, 0.06, 0.06), (-0.02, 0, 0.17, 0.1), (-0.1, 0, 0.25, 0.13), (-0.35, 0, 0.27, 0.14)]
    drape(s, [*rings, (-0.9, 0, 0.27, 0.15)], cloth, 9, 0.04)
    lathe(s, [(0.08, 0), (0.095, 0.07)], cloth)
    for side in (-1, 1):
        lapel = np.array([(0.08, 0.03, -0.09), (0.13, -0.08, -0.13), (0, -0.24, -0.16), (0.02, -0.04, -0.13)])
        s.surface(lapel[[[0, 1], [3, 2]]] * (side, 1, 1), cloth)
        s.line(lapel[[0, 1, 2, 3, 0]] * (side, 1, 1.03))
        s.line([(side * 0.18, -0.17, -0.125), (side * 0.19, -0.7, -0.125)], 1.3)
    for y in (-0.29, -0.39, -0.49):
        s.ball((0.01, y, -0.155), 0.013, BRASS, 5)
    s.ball((0, 0.18, 0), (0.092, 0.12, 0.1), head)


def bell(s: Scene, metal: Paint = BRASS) -> None:
    """One unit tall, hanging from the origin."""
    lathe(s, [(0, 0), (0.22, -0.07), (0.3, -0.35), (0.37, -0.72), (0.53, -0.97), (0.5, -1)], metal, smooth=True)
    s.ball((0.1, -1.05, 0), 0.11, SOOT, 6)
    with s.at(y=-0.78, pitch=90):
        ring(s, 0.4, 0.02, metal)


def arcs(s: Scene, radii: ArrayLike, start: float, end: float, width: float, light: Paint) -> None:
    """A sound spreading from the origin, across the view."""
    for radius in np.asarray(radii):
        wayside.streak(s, np.insert(circle(radius, 7, start, end), 2, 0, 1), width, light)


def ripples(s: Scene, radii: ArrayLike, width: float, light: Paint = FOAM) -> None:
    """Broken rings on the water, round the origin."""
    with s.at(y=0.01, pitch=90, scale=(1, 1, 0.3)):
        for radius in np.asarray(radii):
            for start in np.arange(3) * 120 + s.rng.uniform(0, 120):
                arcs(s, [radius], start, start + 112, width, light)


def surf(s: Scene, path: ArrayLike, size: float, count: int = 60) -> None:
    """Broken water along a path, with spray above it."""
    for point in spline(path, count):
        radius = size * s.rng.uniform(0.3, 1)
        s.ball(point + s.rng.normal(0, size * 0.5, 3) * (1, 0.4, 1), (radius * 1.7, radius * 0.6, radius), FOAM, 5)
        s.ball(point + s.rng.normal((0, size * 1.4, 0), size), radius * 0.14, FOAM, 4)


def crag(s: Scene, radius: float, height: float, lean: float = 0, stone: Paint = ROCK, tip: float = 0.02) -> None:
    """A faceted spire of rock that stands on the origin and curves over by `lean`."""
    t, a = np.meshgrid(np.linspace(-0.15, 1, 8), np.linspace(0, 2 * np.pi, 9)[:-1], indexing="ij")
    r = radius * (tip + (1 - tip) * (1 - t) ** 0.8) * s.rng.uniform(0.78, 1.2, t.shape)
    a = a + s.rng.normal(0, 0.12, t.shape)
    y = height * (t + s.rng.normal(0, 0.035, t.shape) * (t < 1))
    points = np.stack([r * np.cos(a) + lean * t**2, y, r * np.sin(a)], -1)
    for i in range(8):
        for j in range(7):
            s.surface(points[j : j + 2, [i - 1, i]], stone)
        s.line(points[:, i] * (1.01, 1, 1.01), 0.9)
    s.surface(np.stack([points[-1, [*range(8), 0]], np.tile(points[-1].mean(0), (9, 1))]), stone)


def cottage(s: Scene, wall: Paint, lit: float) -> None:
    """Four metres wide, gable toward -z; `lit` is the chance of a light in each window."""
    h = s.rng.uniform(3.2, 5)
    s.prism([(-2, -4), (2, -4), (2, h), (0, h + 1.9), (-2, h)], 0, 4, wall)
    for side in (-1, 1):
        s.prism([(0, h + 1.9), (side * 2.3, h - 0.3), (side * 2.3, h + 0.05), (0, h + 2.25)], -0.3, 4.2, UNLIT)
        for y in (0.6, h - 1.5):
            s.rect(side * 0.95 - 0.5, y, 1, 1.2, PANE if s.rng.random() < lit else UNLIT, -0.03)
            s.line([(side * 0.95, y, -0.06), (side * 0.95, y + 1.2, -0.06)], 0.7)
    s.box((1.1, h + 1.7, 1.5), (0.55, 1.7, 0.6), RUST)


def church(s: Scene, wall: Paint, clock: Paint) -> None:
    """A tower and spire, 17 metres tall."""
    s.box((0, 3, 1.6), (3.2, 14, 3.2), wall)
    lathe(s, [(2.4, 10), (0, 17)], UNLIT, sides=8)
    s.flat(circle(0.9, 16) + (0, 8), clock, -0.03)
    s.line([(0, 8.7, -0.06), (0, 8, -0.06), (-0.5, 7.7, -0.06)])


def town(s: Scene, half: float, rows: int, lit: float, tints: tuple[str, ...]) -> None:
    """Terraces that climb from a quay at z = 0 to a church."""
    s.box((0, 0, 1), (half * 2 + 8, 2, 6), Paint("#586070", wear=1.5))
    s.ball((0, 0, rows * 5 + 9), (half * 1.7, rows * 3.6 + 2, 9), Paint("#30485c"), 16)
    for row in range(rows):
        reach = half * (1 - row / (rows + 0.4))
        for x in np.arange(-reach, reach + 1, 4.7):
            with s.at(x + s.rng.normal(0, 0.4), 1 + row * 3.7, row * 4.6, yaw=s.rng.normal(0, 12)):
                cottage(s, Paint(str(s.rng.choice(tints))), lit)
    with s.at(half * 0.18, rows * 3.7 - 3, rows * 4.6 - 2):
        church(s, Paint(tints[0]), PANE if lit else UNLIT)


def buoy(s: Scene, light: Paint) -> None:
    """A bell buoy 3.4 metres tall, afloat at the origin."""
    lathe(s, [(0.8, -0.7), (1.08, -0.1), (1.08, 0.1)], WEED)
    lathe(s, [(1.08, 0.1), (1.08, 0.42), (0.9, 0.58), (0, 0.62)], RED)
    for x, z in circle(1, 4, 45, 405):
        s.tube([(x * 0.88, 0.5, z * 0.88), (x * 0.62, 1.9, z * 0.62), (x * 0.25, 2.6, z * 0.25)], 0.06, RED, sides=6)
    for y, radius in ((0.9, 0.82), (2.2, 0.5)):
        with s.at(y=y, pitch=90):
            ring(s, radius, 0.04, RED)
    for x, z in circle(1.08, 22):
        s.ball((x, 0.33, z), 0.035, RUST, 4)
    with s.at(y=2.2, roll=-12, scale=0.98):
        bell(s)
    lathe(s, [(0, 2.55), (0.4, 2.55), (0.4, 2.68), (0, 2.7)], RED)
    s.ball((0, 2.92, 0), (0.2, 0.26, 0.2), light)
    lathe(s, [(0.27, 3.1), (0, 3.4)], SOOT)
