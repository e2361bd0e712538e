"""The player: a hooded traveller with a teal scarf, built in profile facing +x, and the things they carry."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit.paper import Array, unit
from art.paintkit.scene import Paint, Scene, spline
from art.props.wayside import IRON

COAT = Paint("#8a6c48", wear=1.1)
TROUSERS = Paint("#3c4044", wear=0.8)
LEATHER = Paint("#553a28", shine=0.2)
GLOVE = Paint("#c49460", wear=0.9, ink=1.2)
SCARF = Paint("#1f9c9c", glow=0.3, wear=1.2, ink=1.2)
CANVAS = Paint("#b89a62", wear=1.5)
BLANKET = Paint("#3c8c88", wear=1.3)
BRASS = Paint("#d8a444", shine=1, wear=1.3)
SHADOW = Paint("#141212", wear=0)

BACKLIT = Paint("#443628", wear=0.8)

Point = tuple[float, float]


@dataclass(frozen=True)
class Stance:
    """Pairs are the near limb, then the far one. Angles are degrees, forward or toe down."""

    hip: Point
    lean: float
    hands: tuple[Point, Point]
    ankles: tuple[Point, Point]
    toes: Point = (0, 0)
    nod: float = 0
    wind: Point = (-0.8, 0.1)  # where the scarf's end flies, from the neck


def ribbon(s: Scene, path: ArrayLike, widths: ArrayLike, cloth: Paint, flutter: float = 1, fray: float = 0.1) -> None:
    """A strip of cloth facing the eye, twisting as it goes and torn at its end."""
    rows, columns = 48, 11
    spine, half = spline(path, rows), spline(widths, rows) / 2
    along = unit(np.gradient(spine, axis=0))
    across = unit(np.cross(along, (0, 0, 1)))
    t, v = np.meshgrid(np.linspace(0, 1, rows), np.linspace(-1, 1, columns), indexing="ij")
    phase = s.rng.uniform(0, 6.3)
    twist = flutter * 0.9 * np.sin(9 * t + phase) * t**0.5
    depth = half * (v * np.sin(twist) + 0.2 * flutter * np.sin(5 * v + 7 * t))
    skin = spine[:, None] + across[:, None] * (half * v * np.cos(twist))[..., None] + depth[..., None] * (0, 0, 1)
    s.surface(skin + along[:, None] * (t**12 * s.rng.uniform(0, fray, columns))[..., None], cloth)
    for column in (3, 7):
        start = s.rng.integers(0, 20)
        s.line(skin[start : start + 26 : 4, column] - (0, 0, 0.006), 0.6)


def scarf(s: Scene, knot: Array, wind: Point, width: float = 0.15) -> None:
    t = np.linspace(0, 1, 7)[:, None]
    gust = np.array((*wind, 0))
    for length, droop in ((1, 0), (0.66, -0.2)):
        ripple = np.cross(gust, (0, 0, 1)) * (0.075 * np.sin(9 * t + droop * 9) * t**0.6 - droop * t * np.sign(gust[0]))
        ribbon(s, knot + (gust * t + ripple) * length + (0, 0, droop * 0.2), [width * 0.5, width, width * 1.1], SCARF)


def _joint(root: Array, end: Array, bone: float, side: int) -> Array:
    """A knee (side 1) or an elbow (side -1)."""
    span = end - root
    bend = np.sqrt(max(bone**2 - span @ span / 4, 1e-4))
    joint: Array = (root + end) / 2 + side * bend * unit(np.cross((0, 0, 1), span))
    return joint


def _boot(s: Scene, ankle: Array, knee: Array, toe: float) -> None:
    shin = unit(knee - ankle)
    s.tube([ankle - shin * 0.03, ankle + shin * 0.26], [0.054, 0.052, 0.07], LEATHER, folds=0.07)
    s.tube([ankle + shin * 0.22, ankle + shin * 0.29], [0.075, 0.083], LEATHER)
    with s.at(*ankle, roll=-toe):
        s.ball((0.06, -0.045, 0), (0.135, 0.048, 0.055), LEATHER, 8)
        s.ball((0.0, -0.025, 0), (0.075, 0.065, 0.055), LEATHER, 8)
        s.box((0.06, -0.082, 0), (0.26, 0.02, 0.1), SHADOW)


def hood(s: Scene, cloth: Paint = COAT) -> None:
    """Around the origin, open towards +x, with the face lost in shadow."""
    t, a = np.meshgrid(np.linspace(0, 1, 20), np.linspace(0, 2 * np.pi, 40), indexing="ij")
    r = 0.13 * np.sin(0.02 + 1.9 * t) ** 0.55 * (1 + 0.045 * np.sin(9 * a + 6 * t))
    x = -0.15 + t * (0.245 + 0.045 * np.sin(a))
    s.surface(np.stack([x, r * np.sin(a) * (1.15 - 0.2 * np.sin(a)) - 0.02 * (1 - t), 0.88 * r * np.cos(a)], -1), cloth)
    s.tube([(-0.07, 0.02, 0), (-0.16, -0.02, 0), (-0.2, -0.12, 0)], [0.085, 0.05, 0.008], cloth, folds=0.08)
    s.ball((0.02, -0.015, 0), (0.088, 0.105, 0.078), Paint("#4c382c", wear=0))
    s.ball((0.105, -0.012, 0), (0.018, 0.024, 0.014), Paint("#8c6848", wear=0, ink=0.5), 6)


def traveller(s: Scene, stance: Stance, coat: Paint = COAT) -> None:
    hip = np.array((*stance.hip, 0))
    up = np.array((np.sin(np.radians(stance.lean)), np.cos(np.radians(stance.lean)), 0))
    with s.at(*hip, roll=-stance.lean):
        with s.at(yaw=90):
            trunk = [(0, -0.1, 0), (0, 0.12, 0), (0, 0.33, -0.01), (0, 0.55, 0)]
            s.tube(trunk, [0.17, 0.165, 0.185, 0.205, 0.19, 0.08], coat, squash=0.76, folds=0.07, sides=20)
            s.tube([(0, 0.07, 0), (0, 0.125, 0)], 0.178, LEATHER, squash=0.8, sides=16)
        _skirt(s, coat, 0.08, 0.4, 0.16, stance.wind[0] * 0.26)
        _skirt(s, coat, 0.56, 0.24, 0.1, stance.wind[0] * 0.1, flare=0.16)
        s.box((0.02, 0.02, -0.19), (0.13, 0.14, 0.06), LEATHER, 0.025)
        for y, radius in ((0.53, 0.125), (0.58, 0.112)):
            s.ball((0.015, y, 0), (radius, 0.045, radius * 1.08), SCARF)
        with s.at(0.02, 0.57, 0, roll=-stance.nod), s.at(0.02, 0.135, 0, scale=1.08):
            hood(s, coat)

    scarf(s, hip + up * 0.56 - (0, 0, 0.1), stance.wind)
    for side, hand_at, ankle_at, toe in zip((-1, 1), stance.hands, stance.ankles, stance.toes, strict=True):
        shoulder, wrist = hip + up * 0.44 + (0, 0, side * 0.18), np.array((*hand_at, side * 0.2))
        elbow = _joint(shoulder, wrist, 0.29, -1)
        s.tube([shoulder, elbow], [0.074, 0.07, 0.058], coat, folds=0.1)
        s.tube([elbow, wrist], [0.058, 0.06, 0.046], coat, folds=0.12)
        s.ball(shoulder, 0.076, coat, 7)
        s.ball(elbow, 0.059, coat, 7)
        s.tube([wrist, wrist + unit(wrist - elbow) * 0.12], [0.03, 0.047, 0.046, 0.022], GLOVE)
        socket, ankle = hip + (0, -0.02, side * 0.09), np.array((*ankle_at, side * 0.11))
        knee = _joint(socket, ankle, 0.44, 1)
        s.tube([socket, knee], [0.11, 0.1, 0.074], TROUSERS, folds=0.09)
        s.tube([knee, ankle], [0.072, 0.066, 0.04], TROUSERS, folds=0.09)
        s.ball(knee, 0.075, TROUSERS, 7)
        _boot(s, ankle, knee, toe)


def _skirt(s: Scene, cloth: Paint, top: float, drop: float, radius: float, drift: float, flare: float = 0.08) -> None:
    """Coat tails or a shoulder cape, longer behind."""
    t, a = np.meshgrid(np.linspace(0, 1, 12), np.linspace(0, 2 * np.pi, 64), indexing="ij")
    r = (radius + flare * t**0.6) * (1 + 0.1 * t * np.sin(9 * a + 2 * t))
    hem = drop * (0.8 - 0.25 * np.cos(a) + s.rng.normal(0, 0.05, 64) * t**3)
    x = 0.82 * r * np.cos(a) + drift * t**1.6 * (1 - np.cos(a)) / 2
    s.surface(np.stack([x, top - hem * t, 1.08 * r * np.sin(a)], -1), cloth)


def pack(s: Scene) -> None:
    """A rucksack about 1 m tall with its bedroll, standing on the origin and facing -z."""
    body = [(0, 0, 0), (0, 0.4, 0), (0, 0.8, 0)]
    s.tube(body, [0.27, 0.37, 0.37, 0.35, 0.32, 0.24], CANVAS, squash=0.66, folds=0.045, rows=30, sides=32)
    t, v = np.meshgrid(np.linspace(0, 1, 14), np.linspace(-1, 1, 17), indexing="ij")
    flap = np.stack(
        [v * (0.33 - 0.05 * t**3), 0.83 - t**1.6 * (0.34 - 0.07 * v**4), -0.28 * t**0.4 * (1 - 0.4 * v**2)], -1
    )
    s.surface(flap, Paint("#80542e", wear=1.5, ink=1.3))
    s.box((0, 0.24, -0.24), (0.26, 0.24, 0.1), CANVAS, 0.05)
    s.box((0, 0.33, -0.25), (0.28, 0.1, 0.11), LEATHER, 0.03)
    s.tube(
        [(-0.47, 0.93, 0), (0.47, 0.93, 0)], [0.14, 0.15, 0.13, 0.15, 0.13, 0.15, 0.14], BLANKET, folds=0.04, sides=18
    )
    turn = np.linspace(0, 17, 50)
    for side in (-1, 1):
        x = side * 0.19
        s.line(
            np.column_stack([turn * 0 + side * 0.475, 0.93 + turn * np.sin(turn) / 130, turn * np.cos(turn) / 130]), 2
        )
        s.tube([(x - 0.025, 0.93, 0), (x + 0.025, 0.93, 0)], 0.158, LEATHER, sides=18)
        strap = [(x, 0.82, -0.12), (x, 0.7, -0.22), (x, 0.48, -0.255), (x, 0.1, -0.225)]
        s.tube(strap, 0.03, LEATHER, squash=0.35)
        s.box((x, 0.46, -0.27), (0.09, 0.09, 0.02), BRASS, 0.015)
        s.box((x, 0.46, -0.275), (0.04, 0.045, 0.02), LEATHER)
        s.tube([(side * 0.37, 0.1, 0), (side * 0.37, 0.45, 0)], [0.07, 0.1, 0.1, 0.08], CANVAS, folds=0.06)
        s.ball((side * 0.38, 0.44, 0), (0.105, 0.055, 0.11), LEATHER)


def fist(s: Scene, bar: float = 0.015, skin: Paint = GLOVE, sleeve: Paint | None = COAT) -> None:
    """A life-size hand closed on a bar along x: fingers towards the eye, thumb at +x, arm along -y."""
    r = bar + 0.011
    turn = np.radians(np.linspace(-70, 150, 7))
    for x, thick in ((-0.033, 0.0102), (-0.012, 0.0116), (0.011, 0.012), (0.034, 0.0118)):
        finger = np.column_stack([x + turn * 0, r * np.cos(turn) * 1.08, -r * np.sin(turn)])
        s.tube(finger, np.array([1.15, 1.15, 1, 1.1, 0.95, 0.9]) * thick, skin)
        s.ball(finger[-1], thick * 0.9, skin, 7)
        s.line(finger[4] + [(-0.007, 0, -thick * 1.05), (0.007, 0, -thick * 1.05)], 0.7)
    s.ball((0, -r - 0.004, r * 0.6), (0.048, 0.052, 0.025), skin, 12)
    thumb = [
        (0.018, -r - 0.04, 0.005),
        (0.047, -r - 0.012, -r * 0.4),
        (0.045, -r * 0.6, -r - 0.012),
        (0.018, -r * 0.3, -r - 0.018),
    ]
    s.tube(thumb, [0.023, 0.017, 0.013, 0.0115], skin)
    s.ball(thumb[-1], 0.0115, skin, 7)
    with s.at(0, -r, r * 0.5):
        s.tube([(0, -0.02, 0), (0, -0.115, 0)], [0.04, 0.032, 0.033, 0.041], skin, squash=0.75, sides=16)
        if sleeve:
            s.tube([(0, -0.095, 0), (0, -0.125, 0)], [0.047, 0.05], BLANKET, squash=0.85, sides=16)
            s.tube([(0, -0.12, 0), (0, -0.5, 0)], [0.047, 0.056, 0.06, 0.064], sleeve, folds=0.12, rows=36, sides=20)


def lantern(s: Scene) -> None:
    """A storm lantern 1 m tall, centred on its flame; the handle tops out at y = 0.72."""
    metal = Paint("#2f6c6c", shine=0.8, wear=1.8)
    s.tube([(0, -0.46, 0), (0, -0.26, 0)], [0.27, 0.26, 0.26, 0.24, 0.13], metal, sides=24)
    s.tube([(0, -0.48, 0), (0, -0.44, 0)], 0.29, BRASS, sides=24)
    s.tube([(0, -0.28, 0), (0, -0.22, 0)], 0.16, BRASS, sides=20)
    glass = Paint("#f09428", glow=1.0, core="#fff0b0", wear=1.5)
    s.tube([(0, -0.23, 0), (0, 0.22, 0)], [0.14, 0.21, 0.22, 0.18, 0.125], glass, sides=24)
    s.tube([(0, 0.21, 0), (0, 0.44, 0)], [0.19, 0.13, 0.1, 0.1, 0.1], metal, sides=20)
    s.tube([(0, 0.42, 0), (0, 0.48, 0)], [0.15, 0.05], BRASS, sides=20)
    turn = np.linspace(0, np.pi, 9)
    s.tube(np.column_stack([0.26 * np.cos(turn), 0.27 + 0.45 * np.sin(turn), turn * 0]), 0.015, IRON, sides=6)
    for side in (-1, 1):
        s.tube(
            [(side * x, y, 0) for x, y in ((0.22, -0.36), (0.3, -0.2), (0.3, 0.1), (0.25, 0.29), (0.08, 0.34))],
            0.03,
            metal,
        )
        guard = np.column_stack([side * 0.22 * np.cos(turn), np.linspace(-0.18, 0.14, 9), -0.245 * np.sin(turn)])
        s.tube(guard, 0.009, SHADOW, sides=5)
