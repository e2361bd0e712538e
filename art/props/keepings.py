"""Small things that both Questions and The Beginning show. Each is about one unit across."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit import flora
from art.paintkit.scene import Paint, Scene, spline
from art.paintkit.shapes import circle, lathe, ring, rounded, slab
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import house
from art.props.answers_archive import FACE_UP, PAPER, SOOT
from art.props.belongings import CREAM, STEEL

WHITE = Paint("#f4f0e4", wear=0.4, hatch=0.5, glow=0.12)
CARDBOARD = Paint("#b88c54", wear=0.9)
BIRO = Paint("#283c78", ink=0, wear=0)
RED = Paint("#d03820", glow=0.45, ink=0, wear=0.4)
PLUM = Paint("#782848", shine=0.5, wear=0.4, ink=0.7, glow=0.15)
WATER = Paint("#b8e0e8", glow=0.55, ink=0.5, wear=0.5, hatch=0.3)


def pencil(s: Scene, paint: Paint) -> None:
    """From its point at the origin along +x."""
    s.tube([(0.16, 0, 0), (1, 0, 0)], 0.038, paint, sides=6)
    s.tube([(0.05, 0, 0), (0.16, 0, 0)], [0.014, 0.038], CREAM, sides=6)
    s.tube([(0, 0, 0), (0.055, 0, 0)], [0.002, 0.015], SOOT, sides=6)


def spectacles(s: Scene, rim: Paint) -> None:
    """Folded, facing -z."""
    for side in (-1, 1):
        with s.at(side * 0.27, scale=(1, 0.82, 1)):
            ring(s, 0.21, 0.028, rim)
            s.flat(circle(0.2), Paint("#c8d8d4", glow=0.3, ink=0, wear=0.3))
        s.tube([(side * 0.48, 0.08, 0), (side * 0.5, 0.1, 0.1), (-side * 0.3, 0.16 + side * 0.05, 0.16)], 0.018, rim)
    s.tube([(-0.07, 0.04, 0), (0, 0.09, 0), (0.07, 0.04, 0)], 0.022, rim)


def plate(s: Scene) -> None:
    """Blue and white, of radius 1, lying on y = 0."""
    lathe(s, [(0, 0.03), (0.58, 0.03), (0.68, 0.09)], house.CHINA)
    lathe(s, [(0.68, 0.09), (0.92, 0.12)], house.BLUE)
    lathe(s, [(0.92, 0.12), (1, 0.13)], house.CHINA)
    for x, z in circle(0.8, 14):
        s.ball((x, 0.11, z), (0.05, 0.012, 0.05), replace(house.CHINA, ink=0), 5)


def tumbler(s: Scene, level: float) -> None:
    """One unit tall, filled to `level`."""
    r = 0.28 + 0.09 * level
    lathe(s, [(0.28, 0), (0.29, 0.08)], WHITE)
    lathe(s, [(0.29, 0.08), (r, level), (0, level)], replace(WATER, colour="#78bcd0"))
    archive.lathe(s, [(r, level), (0.37, 1)], replace(WATER, colour="#d8ece8", glow=0.3), (0, 180))
    with s.at(y=1, pitch=90):
        ring(s, 0.37, 0.014, WHITE)
    s.tube([(-0.18, 0.15, -0.25), (-0.23, 0.9, -0.29)], 0.02, Paint("#ffffff", glow=0.9, ink=0))


def carton(s: Scene, w: float, h: float, d: float, open_: bool = False) -> None:
    """A cardboard box standing on the origin, taped shut or with its flaps out."""
    s.box((0, h / 2, 0), (w, h, d), CARDBOARD)
    s.rect(0.08 * w, 0.25 * h, 0.32 * w, 0.26 * h, PAPER, -d / 2 - 0.004)
    s.line([(0.12 * w, 0.38 * h, -d / 2 - 0.008), (0.35 * w, 0.39 * h, -d / 2 - 0.008)], 1.2)
    if not open_:
        s.box((0, h * 0.86, 0), (w * 0.12, h * 0.29, d + 0.01), Paint("#e0c088", ink=0.5))
    for side in (-1, 1) if open_ else ():
        with s.at(side * w / 2, h, 0, roll=-side * 115):
            s.box((0, d * 0.2, 0), (0.015, d * 0.4, d), CARDBOARD)


def slipper(s: Scene, felt: Paint) -> None:
    """Toe toward +x."""
    with s.at(pitch=FACE_UP):
        slab(s, rounded(1, 0.38, 0.18), -0.06, 0, felt)
        s.flat(rounded(0.86, 0.25, 0.12), CREAM, -0.065)
    s.ball((0.22, 0.08, 0), (0.3, 0.17, 0.2), felt)
    s.tube([(0.04, 0.08, -0.19), (0.04, 0.23, 0), (0.04, 0.08, 0.19)], 0.045, WHITE)


def handset(s: Scene, paint: Paint) -> None:
    """A telephone receiver along x, its cups facing -y."""
    s.tube([(-0.42, 0.08, 0), (-0.25, 0.2, 0), (0.25, 0.2, 0), (0.42, 0.08, 0)], [0.08, 0.062, 0.08], paint)
    for side in (-1, 1):
        with s.at(side * 0.42, 0.03, 0, roll=-side * 14):
            lathe(s, [(0, 0.13), (0.11, 0.1), (0.165, 0), (0.165, -0.05)], paint, smooth=True)
            lathe(s, [(0.165, -0.05), (0, -0.06)], paint)
            for x, z in circle(0.075, 6):
                s.ball((x, -0.058, z), (0.018, 0.006, 0.018), SOOT, 4)


def presence(s: Scene, veil: Paint, robe: Paint) -> None:
    """Destiny's veiled figure, 3.3 tall, cut as in Answers."""
    skirts = [(2.6, 0, 0.1, 0.1), (2.4, 0, 0.28, 0.2), (1.6, 0, 0.4, 0.28), (0.6, 0.02, 0.55, 0.38)]
    things.drape(s, [*skirts, (0.1, 0.08, 0.72, 0.5), (0, 0.15, 1.0, 0.7)], robe, 17, 0.16)
    head = [(3.3, -0.07, 0.01, 0.01), (3.23, -0.07, 0.16, 0.17), (3.02, -0.06, 0.23, 0.24), (2.76, -0.02, 0.27, 0.27)]
    shoulders = [(2.52, 0, 0.49, 0.33), (2.1, 0.02, 0.55, 0.38), (1.6, 0.05, 0.66, 0.45)]
    things.drape(s, head + shoulders, veil, 11, 0.13, train=1.05)


def hanging(s: Scene, cloth: Paint, length: float, flare: float = 0.1, sleeves: float = 0) -> None:
    """A garment 0.7 wide that hangs from its neck, at the origin."""
    rings = [(0, 0, 0.07, 0.05), (-0.08, 0, 0.2, 0.08), (-0.2, 0, 0.32, 0.1), (-length * 0.5, 0, 0.29, 0.11)]
    things.drape(s, [*rings, (-length, 0, 0.3 + flare, 0.13)], cloth, 9, 0.04 + flare * 0.5)
    for side in (-1, 1) if sleeves else ():
        arm = np.array([(0.24, -0.15, 0), (0.37, -0.3, -0.02), (0.43, -sleeves, -0.06)]) * (side, 1, 1)
        s.tube(arm, [0.07, 0.1, 0.085], cloth, folds=0.08, squash=0.8, sides=14)


def hanger(s: Scene) -> None:
    """Its neck is at the origin."""
    s.tube([(0, 0, 0), (0, 0.1, 0), (0.06, 0.17, 0), (0, 0.24, 0), (-0.06, 0.18, 0)], 0.012, STEEL)
    for side in (-1, 1):
        s.tube([(0, 0, 0), (side * 0.34, -0.15, 0)], 0.024, house.PINE)
    s.tube([(-0.34, -0.15, 0), (0.34, -0.15, 0)], 0.014, house.PINE)


def plum_tree(s: Scene, fruit: int, leaves: tuple[str, ...] = ("#587838", "#78903c", "#40602c")) -> None:
    """Two units tall and as wide."""
    bark, greens = Paint("#483428"), [Paint(tint, ink=0.35, wear=0.3) for tint in leaves]
    s.tube([(0, 0, 0), (0.04, 0.4, 0), (-0.02, 0.8, 0)], [0.13, 0.085, 0.08], bark, ridges=0.2)
    tips = [(x, 1.12 + y * 0.75, s.rng.normal(0, 0.2)) for x, y in (*circle(0.85, 8, 0, 180), *circle(0.4, 4, 0, 180))]
    for tip in np.array(tips):
        s.tube([(0, 0.72, 0), tip * (0.45, 0.8, 0.5), tip], [0.05, 0.012], bark)
        for point in s.rng.normal(tip, (0.14, 0.1, 0.1), (46, 3)):
            with s.at(*point, roll=s.rng.uniform(0, 360), yaw=s.rng.normal(0, 30)):
                flora.leaf(s, 0.2, greens[s.rng.integers(len(greens))], veins=0)
        for x, y in s.rng.normal(tip[:2] - (0, 0.07), 0.13, (fruit, 2)):
            s.ball((x, y, tip[2] - 0.3), (0.05, 0.06, 0.05), replace(PLUM, colour="#982858", glow=0.4), 6)


def blossom(s: Scene, path: ArrayLike, radius: float, count: int, size: float) -> None:
    """A twig of plum in flower, facing -z."""
    s.tube(path, [radius, radius * 0.3], Paint("#483028"), ridges=0.2)
    for point in spline(path, count) + s.rng.normal(0, size * 0.9, (count, 3)) * (1, 1, 0.4):
        petal = Paint(str(s.rng.choice(["#fff4ec", "#fcdcd8"])), glow=0.85, ink=0.45, wear=0.2)
        with s.at(*point - (0, 0, radius + size * 0.4), roll=s.rng.uniform(0, 72), yaw=s.rng.normal(0, 25)):
            for i, centre in enumerate(circle(size * 0.55, 5)):
                s.flat(circle(size * 0.45, 9) + centre, petal, -i * size * 0.01)
            s.flat(circle(size * 0.2, 7), Paint("#d87848", glow=0.5, ink=0), -size * 0.08)
