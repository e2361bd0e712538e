"""The hospital, life-size. Wall props stand in the local xy plane and face -z."""

from dataclasses import replace

import numpy as np

from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring, rounded, slab, stroke
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import belongings
from art.props.answers_archive import FACE_UP, IRON, PAPER, SOOT

PLASTER = Paint("#d0d4c4", wear=0.7)
DADO = Paint("#7ca48c", wear=0.9)
ENAMEL = Paint("#e4e8dc", wear=0.6, hatch=0.6)
CHROME = Paint("#a8b4b0", shine=0.6, wear=0.6)
SEAT = Paint("#d87c40", wear=0.8, shine=0.2)
VENEER = Paint("#a89874", wear=0.8)
LINEN = Paint("#eef0e8", wear=0.4, hatch=0.6)
CURTAIN = Paint("#90bca8", wear=0.5)
TUBE = Paint("#d8f8d8", glow=1.3, ink=0.4, wear=0.3)
CARDIGAN = Paint("#589060", wear=0.6)  # hers


def seats(s: Scene, count: int, shell: Paint = SEAT) -> None:
    """Moulded seats 0.56 apart on one beam, centred on the origin."""
    half = (count - 1) * 0.28
    s.box((0, 0.36, 0), (2 * half + 0.4, 0.05, 0.06), IRON)
    for x in (-half - 0.1, half + 0.1):
        s.tube([(x, 0, -0.22), (x, 0.3, -0.1), (x, 0.35, 0), (x, 0.3, 0.1), (x, 0, 0.22)], 0.02, IRON)
    for x in np.linspace(-half, half, count):
        with s.at(x, 0.43, -0.02, pitch=FACE_UP + 4):
            slab(s, rounded(0.48, 0.44, 0.1), -0.02, 0.02, shell)
        with s.at(x, 0.72, 0.23, pitch=10):
            slab(s, rounded(0.47, 0.38, 0.11), -0.02, 0.02, shell)
        s.tube([(x, 0.37, 0), (x, 0.42, 0.22), (x, 0.65, 0.26)], 0.022, IRON)


def door(s: Scene, glass: Paint, w: float = 0.95) -> None:
    """A leaf with a porthole and a kick plate, hung on the y axis."""
    s.box((w / 2, 1.05, 0), (w, 2.1, 0.05), VENEER)
    s.box((w / 2, 0.17, 0), (w - 0.06, 0.28, 0.065), CHROME)
    s.box((w - 0.12, 1.1, 0), (0.1, 0.32, 0.065), CHROME)
    with s.at(w / 2, 1.55, -0.03):
        s.flat(circle(0.18), glass)
        ring(s, 0.19, 0.022, CHROME)


def strip_light(s: Scene, tube: Paint = TUBE, length: float = 1.3) -> None:
    """Along x, under a ceiling at y = 0."""
    s.box((0, -0.03, 0), (length + 0.1, 0.06, 0.32), ENAMEL)
    for z in (-0.08, 0.08):
        s.tube([(-length / 2, -0.09, z), (length / 2, -0.09, z)], 0.032, tube)


def drip(s: Scene) -> None:
    """A stand 1.95 tall with one bag."""
    s.tube([(0, 0.1, 0), (0, 1.92, 0)], 0.015, CHROME)
    s.tube([(-0.2, 1.96, 0), (-0.16, 1.9, 0), (0, 1.92, 0), (0.16, 1.9, 0), (0.2, 1.96, 0)], 0.01, CHROME)
    for x, z in circle(0.28, 5):
        s.tube([(0, 0.14, 0), (x, 0.07, z)], 0.016, CHROME)
        s.ball((x, 0.035, z), 0.035, SOOT, 5)
    with s.at(-0.16, 1.72):
        slab(s, rounded(0.16, 0.28, 0.04), -0.025, 0.025, Paint("#d8f0e4", glow=0.4, wear=0.3))
    s.tube([(-0.16, 1.58, 0), (-0.18, 1.1, 0), (-0.1, 0.8, -0.03), (0, 1.05, -0.03)], 0.005, ENAMEL, sides=4)


def bed(s: Scene, blanket: Paint | None = CURTAIN) -> None:
    """Along x, with its head at -x. Without a blanket it has been stripped."""
    s.box((0, 0.5, 0), (2, 0.06, 0.9), CHROME)
    for x, top in ((-1.02, 1.2), (1.02, 0.98)):
        hoop = [(0.1, -0.44), (top - 0.2, -0.44), (top, -0.34), (top, 0.34), (top - 0.2, 0.44), (0.1, 0.44)]
        s.tube([(x, y, z) for y, z in hoop], 0.028, ENAMEL)
        for z in np.linspace(-0.26, 0.26, 4):
            s.tube([(x, 0.5, z), (x, top, z)], 0.012, ENAMEL)
        for z in (-0.44, 0.44):
            s.ball((x, 0.06, z), (0.06, 0.06, 0.03), SOOT, 6)
    with s.at(y=0.62):
        slab(s, rounded(1.96, 0.18, 0.06), -0.44, 0.44, LINEN if blanket else Paint("#7c9cac", shine=0.3))
    if blanket:
        s.ball((-0.7, 0.79, 0), (0.24, 0.1, 0.36), LINEN)
        with s.at(0.28, 0.72):
            belongings.sheet(s, 1.3, 0.9, blanket, 0.26)
        s.box((-0.34, 0.68, 0), (0.22, 0.16, 0.98), LINEN, 0.03)


def noticeboard(s: Scene, w: float, h: float) -> None:
    s.box((0, 0, 0), (w + 0.07, h + 0.07, 0.04), CHROME)
    s.rect(-w / 2, -h / 2, w, h, Paint("#8c7858"), -0.025)
    for x in np.arange(0.17 - w / 2, w / 2 - 0.1, 0.27):
        for y in (-h / 4, h / 4):
            tint = str(s.rng.choice(["#f0ecdc", "#f0ecdc", "#c8dcc8", "#e8d8a0"]))
            with s.at(x, y + s.rng.normal(0, 0.02), -0.035, roll=s.rng.normal(0, 5)):
                archive.page(s, 0.21, h * 0.38, 0.04, 5, replace(PAPER, colour=tint))


def sign(s: Scene, w: float, board: Paint) -> None:
    """An arrow and a line of marks that spell nothing."""
    white = Paint("#f0f4e8", glow=0.6, ink=0)
    s.box((0, 0, 0), (w, w * 0.22, 0.04), board)
    stroke(s, np.array([(-0.36, 0.06), (-0.43, 0), (-0.36, -0.06)]) * w, w * 0.022, white, -0.025)
    for x, run in ((-0.28, 0.2), (-0.04, 0.12), (0.12, 0.3)):
        s.rect(x * w, -0.02 * w, run * w, 0.04 * w, white, -0.025)


def vending_machine(s: Scene) -> None:
    """0.9 wide and 1.85 tall, with its front at z = 0."""
    s.box((0, 0.94, 0.35), (0.9, 1.82, 0.7), Paint("#56605c", shine=0.2), 0.02)
    s.rect(-0.39, 0.55, 0.56, 1.18, Paint("#b8dcc0", glow=0.75), -0.005)
    for y in np.arange(0.6, 1.6, 0.23):
        s.box((-0.11, y, -0.01), (0.56, 0.025, 0.02), IRON)
        for x in np.arange(-0.36, 0.1, 0.13):
            packet = Paint(str(s.rng.choice(["#c85838", "#e0b848", "#5878a0", "#e8e4d0"])), glow=0.4, ink=0.7)
            if s.rng.random() < 0.8:
                s.rect(x, y + 0.015, 0.1, 0.15, packet, -0.012)
    s.box((-0.11, 0.3, 0), (0.54, 0.18, 0.03), SOOT)
    s.rect(0.24, 1.42, 0.15, 0.08, Paint("#ff9840", glow=1.1), -0.006)
    for x in (0.27, 0.315, 0.36):
        for y in (1.15, 1.22, 1.29):
            s.ball((x, y, 0), 0.017, ENAMEL, 5)


def bag(s: Scene) -> None:
    """Her things in a plastic carrier, which hangs one unit from its handles at the origin."""
    plastic = Paint("#eef0ec", wear=0.4, glow=0.35, shine=0.4, hatch=0.6)
    rings = [(-0.32, 0, 0.3, 0.1), (-0.5, 0, 0.36, 0.17), (-0.8, 0, 0.39, 0.2), (-0.97, 0, 0.34, 0.16)]
    things.drape(s, [*rings, (-1, 0, 0.05, 0.03)], plastic, 15, 0.11)
    for z in (-0.09, 0.09):
        handle = [(-0.24, -0.38, z), (-0.12, -0.1, z / 2), (0, 0, 0), (0.12, -0.1, z / 2), (0.24, -0.38, z)]
        s.tube(handle, [0.055, 0.02, 0.055], plastic, squash=0.4)
    for x, y in s.rng.uniform((-0.3, -0.75), (0.3, -0.4), (14, 2)):
        depth = -0.215 * np.sqrt(1 - (x / 0.4) ** 2)
        s.line([(x * 0.8, y, depth), (x, y - 0.08, depth), (x + s.rng.normal(0, 0.04), y - 0.2, depth)], 0.6)
    s.ball((0, -0.34, 0), (0.25, 0.08, 0.09), CARDIGAN)
    s.tube([(0.08, -0.3, -0.04), (0.2, -0.33, -0.16), (0.25, -0.66, -0.22)], 0.065, CARDIGAN, squash=0.5, folds=0.1)
    for w, h in ((0.2, 0.065), (0.065, 0.2)):
        s.rect(-0.07 - w / 2, -0.68 - h / 2, w, h, Paint("#4880b8", glow=0.3, ink=0), -0.235 - h / 100)


def wheelchair(s: Scene) -> None:
    """Facing +x."""
    vinyl = Paint("#48606c", shine=0.2)
    s.box((0.05, 0.5, 0), (0.45, 0.04, 0.44), vinyl)
    s.box((-0.2, 0.74, 0), (0.03, 0.36, 0.44), vinyl)
    for z in (-0.25, 0.25):
        s.tube([(-0.36, 0.97, z), (-0.23, 0.95, z), (-0.2, 0.75, z), (-0.18, 0.3, z)], 0.016, CHROME)
        s.tube([(-0.2, 0.7, z), (0.15, 0.7, z), (0.26, 0.55, z), (0.4, 0.14, z)], 0.016, CHROME)
        s.box((0, 0.72, z), (0.3, 0.03, 0.05), SOOT)
        s.box((0.46, 0.13, z * 0.6), (0.16, 0.015, 0.18), IRON)
        s.tube([(-0.18, 0.3, z), (0.3, 0.3, z), (0.3, 0.08, z)], 0.013, CHROME)
        s.ball((0.3, 0.07, z), (0.07, 0.07, 0.02), SOOT, 7)
        with s.at(-0.14, 0.32, z * 1.2):
            ring(s, 0.3, 0.02, SOOT)
            ring(s, 0.26, 0.01, CHROME)
            for x, y in circle(0.29, 14):
                s.tube([(0, 0, 0), (x, y, 0)], 0.003, CHROME, sides=3)
