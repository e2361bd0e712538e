"""Everyday things that appear in more than one picture. Each is about one unit across."""

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit.scene import Paint, Scene, spline
from art.paintkit.shapes import circle, lathe, ring, rounded, slab
from art.props import answers_things as things
from art.props import wayside
from art.props.traveller import BRASS, CANVAS, LEATHER, SHADOW

STEEL = Paint("#ccd4d8", shine=0.6, wear=0.9, hatch=0.5)
CREAM = Paint("#f0e4c4", wear=0.7, hatch=0.6)


def knife(s: Scene, handle: Paint) -> None:
    """The blade runs from the origin to x = 1, edge down; the handle runs the other way."""
    s.prism([(0, -0.12), (0.55, -0.13), (0.82, -0.06), (1, 0.1), (0, 0.11)], -0.015, 0.015, STEEL)
    s.line([(0.05, -0.04, -0.02), (0.55, -0.05, -0.02), (0.9, 0.07, -0.02)], 0.8)
    slab(s, rounded(0.85, 0.26, 0.11) - (0.45, 0), -0.06, 0.06, handle)
    s.box((-0.05, 0, 0), (0.13, 0.28, 0.15), BRASS, 0.03)
    for x in (-0.3, -0.7):
        s.ball((x, 0, -0.06), 0.035, BRASS, 6)


def mug(s: Scene, paint: Paint, drink: str = "#50301c") -> None:
    """Its handle points along +x."""
    lathe(s, [(0, 0), (0.38, 0), (0.43, 0.06), (0.45, 0.8)], paint)
    lathe(s, [(0, 0.72), (0.44, 0.72)], Paint(drink, shine=0.5))
    with s.at(y=0.8, pitch=90):
        ring(s, 0.45, 0.03, CREAM)
    with s.at(0.44, 0.42):
        ring(s, 0.23, 0.055, paint, -95, 95)


def kettle(s: Scene, body: Paint, handle: Paint) -> None:
    """Its spout points along -x."""
    lathe(s, [(0.5, 0), (0.62, 0.12), (0.62, 0.42), (0.48, 0.72), (0.26, 0.84)], body, smooth=True)
    lathe(s, [(0.3, 0.83), (0.2, 0.91), (0, 0.94)], body, smooth=True)
    s.ball((0, 0.99, 0), 0.07, handle)
    s.tube([(-0.52, 0.25, 0), (-0.78, 0.38, 0), (-0.86, 0.66, 0), (-1.02, 0.82, 0)], [0.15, 0.1, 0.055], body)
    with s.at(y=0.85):
        ring(s, 0.45, 0.03, handle, -15, 195)
        ring(s, 0.45, 0.065, handle, 55, 125)


def coin(s: Scene, radius: float, paint: Paint = BRASS) -> None:
    """Facing -z."""
    with s.at(scale=radius):
        slab(s, circle(1), -0.08, 0.08, paint)
        with s.at(z=-0.08):
            ring(s, 0.85, 0.07, paint)
        s.prism(circle(0.42, 4), -0.14, 0, paint)


def key(s: Scene, paint: Paint = BRASS) -> None:
    """Hanging from its bow, at the origin."""
    ring(s, 0.17, 0.05, paint)
    s.tube([(0, -0.17, 0), (0, -0.9, 0)], 0.045, paint)
    for y in (-0.68, -0.82):
        s.box((0.11, y, 0), (0.2, 0.085, 0.05), paint)


def tag(s: Scene, paint: Paint) -> None:
    """A tie-on label that hangs from its eyelet, at the origin."""
    s.prism([(-0.13, 0.13), (-0.28, -0.08), (-0.28, -0.9), (0.28, -0.9), (0.28, -0.08), (0.13, 0.13)], 0, 0.02, paint)
    ring(s, 0.06, 0.025, BRASS)
    s.flat(circle(0.05, 12), SHADOW, -0.005)
    for x in (-0.14, 0, 0.14):
        s.line([(x, -0.25, -0.005), (x, -0.8, -0.005)], 0.8)


def sack(s: Scene, cloth: Paint = CANVAS) -> None:
    """Standing on the origin, tied at y = 0.85."""
    girth = [0.3, 0.47, 0.48, 0.42, 0.27, 0.09, 0.22]
    s.tube([(0, 0, 0), (0.01, 0.5, 0), (0, 1.02, 0)], girth, cloth, squash=0.8, ridges=0.14, rows=40, sides=40)
    with s.at(y=0.85, pitch=90):
        ring(s, 0.11, 0.035, things.ROPE)
    for x in (-0.3, -0.12, 0.1, 0.28):
        s.line([(x * 0.25, 0.8, -0.12), (x * 0.7, 0.66, -0.22), (x, 0.52, -0.33)], 1)


def case(s: Scene, w: float, h: float, d: float, hide: Paint) -> None:
    """A strapped suitcase standing on the origin, handle up."""
    with s.at(y=h / 2):
        slab(s, rounded(w, h, 0.08), -d / 2, d / 2, hide)
        for side in (-1, 1):
            s.box((side * w * 0.28, 0, 0), (0.09, h + 0.03, d + 0.03), LEATHER)
            s.box((side * w * 0.28, h * 0.2, -d / 2 - 0.02), (0.14, 0.12, 0.03), BRASS, 0.02)
            for y in (-1, 1):
                s.box((side * (w / 2 - 0.06), y * (h / 2 - 0.06), 0), (0.15, 0.15, d + 0.02), BRASS, 0.04)
    with s.at(y=h):
        ring(s, 0.16, 0.04, LEATHER, 0, 180)


def wheel(s: Scene, rim: Paint, spoke: Paint, spokes: int) -> None:
    """Radius 1, facing -z."""
    ring(s, 0.92, 0.09, rim)
    for x, y in circle(0.9, spokes, 18, 378):
        s.tube([(0, 0, -0.06), (x, y, 0)], [0.065, 0.045], spoke)
    slab(s, circle(0.2), -0.16, 0.3, rim)
    s.prism(circle(0.09, 6), -0.22, 0, STEEL)


def post(s: Scene, height: float, radius: float = 0.12) -> None:
    s.tube([(0, -0.1, 0), (0, height, 0)], [radius * 1.1, radius, radius], wayside.WOOD, ridges=0.18, sides=20)


def mound(s: Scene, soil: Paint) -> None:
    """A molehill one unit in radius."""
    lathe(s, [(1, 0), (0.72, 0.2), (0.4, 0.58), (0.18, 0.74), (0, 0.77)], soil, smooth=True)
    for r, a in s.rng.uniform((0.05, 0), (1.1, 6.3), (130, 2)):
        y = float(np.interp(r, (0, 0.18, 0.4, 0.72, 1), (0.77, 0.74, 0.58, 0.2, 0)))
        wayside.rock(s, r * np.cos(a), y, r * np.sin(a), s.rng.uniform(0.04, 0.12), soil)


def steam(s: Scene, foot: ArrayLike, height: float) -> None:
    for x in (-0.09, 0.09):
        wisp = np.array([(x + 0.07 * np.sin(2.2 * i), i / 5, 0) for i in range(6)]) * height + foot
        wayside.streak(s, spline(wisp, 9), height * 0.028, Paint("#ffffff", glow=0.9, ink=0.3))


def sheet(s: Scene, w: float, d: float, cloth: Paint, hang: float = 0) -> None:
    """A cloth lying on y = 0 whose edges hang down by `hang`."""
    x, z = np.meshgrid(np.linspace(-w / 2 - hang, w / 2 + hang, 90), np.linspace(-d / 2 - hang, d / 2 + hang, 70))
    u, v = x.clip(-w / 2, w / 2), z.clip(-d / 2, d / 2)
    drop = np.hypot(x - u, z - v)
    flare = 0.14 + 0.09 * np.sin(13 * (x + z) + 2 * np.sin(4 * x))
    y = 0.012 * (1 + np.sin(5 * x + 3 * z) * np.sin(4 * z)) - drop
    s.surface(np.stack([u + (x - u) * flare, y, v + (z - v) * flare], -1), cloth)
