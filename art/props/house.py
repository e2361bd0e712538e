"""Her house, life-size: walls, doors and furniture. Wall props stand in the local xy plane and face -z."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit.scene import Paint, Scene, chamfer
from art.paintkit.shapes import circle, lathe, ring, rounded, stroke
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import BRASS, IRON, SOOT, WALNUT
from art.props.belongings import STEEL

GLOSS = Paint("#ece4d0", wear=0.6, hatch=0.7)
PINE = Paint("#c09458", wear=0.9)
CUPBOARD = Paint("#88a890", wear=0.8)
GINGHAM = Paint("#c85840", wear=0.6)
CHINA = Paint("#f4ecd8", wear=0.3, hatch=0.5)
BLUE = Paint("#4c6898", wear=0.4)
Span = tuple[float, float, float, float]  # left, right, bottom, top


def wall(s: Scene, span: Span, paint: Paint, holes: Sequence[Span] = (), z: float = 0) -> None:
    """A wall with openings, which are given from left to right."""
    x, right, bottom, top = span
    pieces = []
    for a, b, low, high in holes:
        pieces += [(x, a, bottom, top), (a, b, bottom, low), (a, b, high, top)]
        x = b
    s.rects([*pieces, (x, right, bottom, top)], replace(paint, ink=0), z)


def tiles(s: Scene, span: Span, size: float, paints: Sequence[Paint], z: float = 0) -> None:
    """Square tiles that take `paints` in turn, like a chessboard."""
    left, right, bottom, top = span
    for row, y in enumerate(np.arange(bottom, top - 1e-6, size)):
        for column, x in enumerate(np.arange(left, right - 1e-6, size)):
            s.rect(x, y, min(size, right - x), min(size, top - y), paints[(row + column) % len(paints)], z)


def sprigs(s: Scene, span: Span, gap: float, z: float = -0.004) -> None:
    """Wallpaper: stripes, with a small flower between each pair."""
    left, right, bottom, top = span
    flower = Paint("#b86850", ink=0, hatch=0.4)
    for i, x in enumerate(np.arange(left, right - gap * 0.7, gap)):
        s.line([(x, bottom, z), (x, top, z)], 0.4)
        for y in np.arange(bottom + gap * (0.3 + i % 2 / 2), top - gap * 0.2, gap):
            s.flat(circle(gap * 0.09, 5) + (x + gap / 2, y), flower, z)
            s.line([(x + gap / 2, y - gap * 0.08, z), (x + gap * 0.42, y - gap * 0.28, z)], 0.45)


def architrave(s: Scene, hole: Span, paint: Paint = GLOSS, width: float = 0.11) -> None:
    left, right, bottom, top = hole
    for x in (left - width / 2, right + width / 2):
        s.box((x, (bottom + top) / 2, 0.04), (width, top - bottom, 0.18), paint)
    s.box(((left + right) / 2, top + width / 2, 0.04), (right - left + 2 * width, width, 0.2), paint)


def door(s: Scene, paint: Paint = GLOSS, w: float = 0.86, h: float = 2.05) -> None:
    """A four-panel leaf, hung on the y axis."""
    s.box((w / 2, h / 2, 0), (w, h, 0.05), paint)
    for x in (0.29 * w, 0.71 * w):
        for y, tall in ((0.24 * h, 0.3 * h), (0.7 * h, 0.46 * h)):
            s.box((x, y, 0), (0.28 * w, tall, 0.07), paint)
    for z in (-0.07, 0.07):
        s.ball((0.9 * w, 0.45 * h, z), 0.04, BRASS, 7)


def window(s: Scene, hole: Span, paint: Paint = GLOSS, across: int = 2) -> None:
    left, right, bottom, top = hole
    architrave(s, hole, paint, 0.08)
    for x in np.linspace(left, right, across + 1)[1:-1]:
        s.box((x, (bottom + top) / 2, 0.07), (0.05, top - bottom, 0.05), paint)
    s.box(((left + right) / 2, bottom + 0.62 * (top - bottom), 0.07), (right - left, 0.045, 0.06), paint)
    s.box(((left + right) / 2, bottom - 0.02, -0.02), (right - left + 0.3, 0.05, 0.3), paint)


def curtains(s: Scene, hole: Span, cloth: Paint, width: float = 0.32) -> None:
    left, right, bottom, top = hole
    s.tube([(left - 0.3, top + 0.14, -0.14), (right + 0.3, top + 0.14, -0.14)], 0.016, WALNUT)
    for x, side in ((left - 0.24, 1), (right + 0.24, -1)):
        with s.at(x, top + 0.13, -0.14, scale=(side, 1, 0.6)):
            things.curtain(s, width, top - bottom + 0.1, cloth)


def table(s: Scene, w: float = 1.4, d: float = 0.85, wood: Paint = PINE) -> None:
    """Its top is at y = 0.78."""
    for z in (-d / 3, 0, d / 3):
        s.box((0, 0.755, z), (w, 0.05, d / 3), wood)
    s.box((0, 0.67, 0), (w - 0.16, 0.12, d - 0.14), wood)
    for x in (0.11 - w / 2, w / 2 - 0.11):
        for z in (0.1 - d / 2, d / 2 - 0.1):
            s.tube([(x, 0, z), (x, 0.64, z)], [0.022, 0.034, 0.028, 0.048, 0.032], wood)


def chair(s: Scene, wood: Paint = PINE, cushion: Paint | None = None) -> None:
    """A ladder-back, facing -z. Hers is the one with the cushion."""
    s.box((0, 0.45, 0), (0.45, 0.045, 0.43), wood)
    for x in (-0.2, 0.2):
        s.tube([(x * 1.05, 0, -0.19), (x, 0.44, -0.18)], [0.02, 0.027], wood)
        s.tube([(x, 0, 0.23), (x, 0.45, 0.19), (x, 1.02, 0.26)], 0.024, wood)
        s.ball((x, 1.03, 0.26), 0.031, wood, 6)
        s.tube([(x, 0.18, -0.19), (x, 0.18, 0.21)], 0.013, wood)
    s.tube([(-0.2, 0.25, -0.185), (0.2, 0.25, -0.185)], 0.013, wood)
    for y in (0.64, 0.79, 0.94):
        s.box((0, y, 0.19 + (y - 0.5) * 0.13), (0.4, 0.07, 0.018), wood, 0.015)
    if cushion:
        s.ball((0, 0.495, -0.01), (0.23, 0.048, 0.22), cushion)


def cup(s: Scene, tea: str = "", saucer: bool = True) -> None:
    """Her cup with the blue band, one unit across, as in Answers."""
    if saucer:
        things.saucer(s, CHINA)
    with s.at(y=0.04 * saucer):
        things.cup(s, CHINA, BLUE)
        if tea:
            lathe(s, [(0, 0.56), (0.47, 0.56)], Paint(tea, shine=0.4, wear=0.5))


def cupboards(s: Scene, left: float, right: float, bottom: float, top: float, depth: float) -> None:
    """A run of panelled doors standing out from z = 0."""
    s.box(((left + right) / 2, (bottom + top) / 2, -depth / 2), (right - left, top - bottom, depth), CUPBOARD)
    count = max(1, round((right - left) / 0.5))
    w = (right - left) / count
    for i in range(count):
        x, y = left + w * (i + 0.5), (bottom + top) / 2
        s.box((x, y, -depth), (w - 0.04, top - bottom - 0.07, 0.04), CUPBOARD)
        s.rect(x - w / 2 + 0.09, bottom + 0.11, w - 0.18, top - bottom - 0.22, CUPBOARD, -depth - 0.023)
        s.ball((x + (-1) ** i * (w / 2 - 0.055), y, -depth - 0.04), 0.02, WALNUT, 5)


def stove(s: Scene) -> None:
    """0.7 wide and 0.92 tall, standing out from z = 0."""
    s.box((0, 0.46, -0.3), (0.7, 0.88, 0.6), CHINA, 0.02)
    s.box((0, 0.91, -0.3), (0.72, 0.03, 0.62), IRON)
    s.box((0, 0.4, -0.61), (0.6, 0.5, 0.03), CHINA, 0.03)
    s.flat(rounded(0.4, 0.22, 0.04) + (0, 0.38), SOOT, -0.63)
    s.tube([(-0.26, 0.6, -0.66), (0.26, 0.6, -0.66)], 0.014, IRON)
    for x in np.linspace(-0.24, 0.24, 4):
        s.ball((x, 0.78, -0.61), 0.03, SOOT, 6)


def tap(s: Scene, metal: Paint = STEEL) -> None:
    """A swan neck one unit tall, which pours toward -x."""
    s.tube([(0, 0, 0), (0, 0.6, 0), (-0.12, 0.92, 0), (-0.42, 0.95, 0), (-0.56, 0.66, 0)], 0.06, metal, sides=14)
    lathe(s, [(0.15, 0), (0.13, 0.08), (0.09, 0.12), (0.09, 0.3), (0.06, 0.33)], metal)
    s.tube([(0, 0.2, 0), (0.26, 0.24, 0)], 0.04, metal)
    for y, z in ((0.12, 0), (0, 0.12)):
        s.tube([(0.26, 0.24 - y, -z), (0.26, 0.24 + y, z)], 0.035, metal)


def clock(s: Scene, rim: Paint, hour: float = 4.2) -> None:
    """Radius 1."""
    archive.disc(s, 0.95, -0.1, 0.1, Paint("#f8f4e4", glow=0.3, wear=0.3, hatch=0.2))
    with s.at(z=-0.1):
        ring(s, 1, 0.1, rim)
    mark = Paint("#221c1a", ink=0)
    for point in circle(1, 12):
        stroke(s, [point * 0.7, point * 0.8], 0.05, mark, -0.11)
    for turn, length, width in ((hour / 12, 0.42, 0.09), (hour % 1, 0.66, 0.06)):
        stroke(s, [(0, 0), (length * np.sin(turn * 2 * np.pi), length * np.cos(turn * 2 * np.pi))], width, mark, -0.12)


def geranium(s: Scene, leaf: str = "#5c8848", bloom: str = "#e04830") -> None:
    """In its pot, one unit tall."""
    clay = Paint("#c0704c")
    lathe(s, [(0.15, 0), (0.21, 0.3), (0.24, 0.3), (0.24, 0.38), (0.2, 0.38)], clay)
    lathe(s, [(0, 0.35), (0.2, 0.35)], WALNUT)
    for tip in s.rng.uniform((-0.36, 0.44, -0.25), (0.36, 0.72, 0.15), (20, 3)):
        s.tube([(0, 0.35, 0), tip * (0.5, 0.9, 0.5), tip], 0.008, Paint(leaf, ink=0.4), sides=4)
        with s.at(*tip, pitch=s.rng.uniform(10, 60), roll=s.rng.normal(0, 25)):
            s.flat(circle(0.095, 9), Paint(leaf, ink=1.1))
    for head in ((-0.2, 0.88, 0), (0.05, 0.98, 0), (0.26, 0.84, -0.1)):
        s.tube([(0, 0.35, 0), (head[0] * 0.6, 0.65, 0), head], 0.01, Paint(leaf, ink=0.4), sides=4)
        for petal in s.rng.normal(head, 0.036, (16, 3)):
            s.ball(petal, 0.036, Paint(bloom, glow=0.25, ink=0.35), 5)


def pendant(s: Scene, drop: float, shade: Paint) -> None:
    s.tube([(0, 0.2, 0), (0, drop, 0)], 0.008, SOOT, sides=4)
    lathe(s, [(0.27, 0), (0.24, 0.09), (0.13, 0.19), (0.03, 0.23)], shade, smooth=True)


def frame(s: Scene, w: float, h: float, wood: Paint = WALNUT, picture: str = "#d8c8a0") -> None:
    """A photograph of two people, one tall and one small, centred on the origin."""
    s.frame(chamfer(w, h, 0.001), chamfer(w * 1.24, h + w * 0.24, 0.001), -0.08 * w, 0, wood)
    s.rect(-w / 2, -h / 2, w, h, Paint(picture, glow=0.2, wear=0.4, hatch=0.4), -0.02 * w)
    sepia = Paint("#6c4830", ink=0.2, wear=0.4)
    for x, tall in ((-0.13 * w, 0.6 * h), (0.2 * w, 0.36 * h)):
        body = np.array([(-0.17, 0), (0.17, 0), (0.12, 0.9), (0.05, 1), (-0.05, 1), (-0.12, 0.9)])
        s.flat(body * (w * (0.4 + tall / h), tall) + (x, -h / 2), sepia, -0.03 * w)
        s.flat(circle(0.095 * w, 12) + (x, tall - h / 2 + 0.09 * w), sepia, -0.035 * w)


def stairs(s: Scene, steps: int, w: float = 0.9, carpet: Paint = GINGHAM) -> None:
    """Rising toward +z, 0.19 up and 0.25 on at each step, with the banister at -x."""
    for i in range(steps):
        y, z = 0.19 * (i + 1), 0.25 * i
        s.box((0, y / 2, z + 0.125), (w, y, 0.25), GLOSS)
        s.box((0, y - 0.085, z + 0.115), (w * 0.6, 0.19, 0.26), carpet)
        for along in (0.06, 0.185):
            foot = np.array((0.04 - w / 2, y, z + along))
            s.tube([foot, foot + (0, 0.72 + along * 0.76, 0)], 0.016, GLOSS, sides=6)
    s.tube([(0.04 - w / 2, 0.9, 0), (0.04 - w / 2, 0.9 + 0.19 * steps, 0.25 * steps)], 0.035, WALNUT)
    s.box((0.04 - w / 2, 0.52, -0.03), (0.1, 1.04, 0.1), WALNUT)
    s.ball((0.04 - w / 2, 1.1, -0.03), 0.07, WALNUT)


def shelf(s: Scene, left: float, right: float) -> None:
    """On y = 0, with jars and plates along it and cups hung below."""
    s.box(((left + right) / 2, -0.02, -0.11), (right - left, 0.035, 0.22), PINE)
    x = left + 0.12
    while x < right - 0.1:
        r, h = s.rng.uniform((0.045, 0.11), (0.07, 0.24))
        if s.rng.random() < 0.35:
            r = 0.115
            with s.at(x + 0.04, r, -0.05):
                archive.disc(s, r, 0, 0.02, CHINA)
                ring(s, r * 0.78, 0.009, BLUE)
        else:
            jam = Paint(str(s.rng.choice(["#b85030", "#d8a848", "#e8dcc0", "#7c8c60", "#6c4838"])), ink=0.8)
            s.tube([(x, 0, -0.12), (x, h, -0.12)], r, jam)
            s.tube([(x, h, -0.12), (x, h + 0.025, -0.12)], r * 0.85, CHINA)
        x += r + 0.1
    for x in np.arange(left + 0.15, right - 0.1, 0.22):
        with s.at(x, -0.13, -0.14, roll=65, scale=0.11):
            cup(s, saucer=False)


def hot_crack(s: Scene, start: ArrayLike, heading: float, length: float, width: float = 0.034, forks: int = 2) -> None:
    """A split in the local xy plane with heat behind it, thinning as it runs."""
    turns = np.radians(heading + s.rng.normal(0, 30, 9))
    points = np.cumsum([start, *(np.column_stack([np.cos(turns), np.sin(turns)]) * length / 9)], 0)
    for i in range(9):
        gape = width * (1 - i / 10)
        stroke(s, points[i : i + 2], gape * 2.4, Paint("#401810", ink=0), -0.004)
        stroke(s, points[i : i + 2], gape, Paint("#ff6820", glow=1.6, ink=0), -0.008)
    for i in (2, 5) if forks else ():
        hot_crack(s, points[i], heading + s.rng.choice((-50, 50)), length * 0.45, width * 0.6, forks - 1)
