"""Inset: a clerk in an eyeshade behind a brass grille, sliding a sealed paper across the counter."""

import numpy as np

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import BRASS, FACE_UP, OAK, PAPER, SOOT, WALNUT, WAX
from art.props.answers_moods import DUST, SEED, key, sky

CAMERA = Camera((-0.45, 1.25, -4.0), (0, 0.5, 0), 39, roll=5)
SKIN = Paint("#b8b0a4", wear=0.3, hatch=1.4)


def booth(s: Scene) -> None:
    archive.boards(s, 3, -1.35, 1, 0.47, WALNUT)
    s.box((0, -0.6, -1.25), (6, 1, 0.1), WALNUT)
    with s.at(y=0.85):
        archive.arch(s, 0.85, 1.0, -0.14, 0.05, OAK, 11)
        archive.arch(s, 1.0, 3, -0.04, 0.05, WALNUT, 11)
    for side in (-1, 1):
        s.box((side * 0.93, 0.42, -0.05), (0.16, 0.85, 0.2), OAK)
        s.box((side * 2, 0.42, 0), (2, 0.85, 0.08), WALNUT)
        s.box((side * 1.45, 0.42, -0.04), (0.6, 0.6, 0.05), WALNUT, 0.06)
    for x in (-0.72, -0.56, -0.4, -0.24, 0.24, 0.4, 0.56, 0.72):
        s.tube([(x, 0.34, -0.05), (x, 0.85 + np.sqrt(0.73 - x * x), -0.05)], 0.014, BRASS, sides=6)
    with s.at(0, 1.06, -0.05):  # the speaking hole frames his face
        archive.hoop(s, 0.25, 0.014, BRASS)
    for x in (-0.08, 0.08):
        for low, high in ((0.34, 0.82), (1.3, 1.7)):
            s.tube([(x, low, -0.05), (x, high, -0.05)], 0.014, BRASS, sides=6)
    for y in (0.34, 0.44):
        s.tube([(-0.85, y, -0.05), (0.85, y, -0.05)], 0.02, BRASS)


def clerk(s: Scene) -> None:
    suit = Paint("#1c1818", wear=0.3)
    things.drape(s, [(0.86, 0, 0.08, 0.08), (0.76, 0, 0.2, 0.13), (0.64, 0, 0.46, 0.2), (0.3, 0, 0.55, 0.24),
                     (-0.2, 0, 0.56, 0.24)], suit, depth=0.02)  # fmt: skip
    s.ball((0, 1.05, -0.06), (0.17, 0.235, 0.2), SKIN, 14)
    s.ball((0, 0.95, -0.25), (0.022, 0.06, 0.04), SKIN)
    with s.at(0, 1.17, -0.08, pitch=-22):
        archive.lathe(s, [(0.17, 0.04), (0.2, 0), (0.27, -0.03)], Paint("#3c6848", glow=0.5), (170, 370))
    s.tube([(-0.36, 0.6, 0), (-0.55, 0.36, 0.05), (-0.58, 0.24, -0.05)], 0.16, suit, folds=0.08)
    for side in (-1, 1):
        s.flat([(0, 0.76), (side * 0.1, 0.84), (side * 0.12, 0.7)], PAPER, -0.22)
        s.ball((side * 0.175, 1.0, -0.05), (0.03, 0.055, 0.03), SKIN)
        s.ball((side * 0.15, 1.11, 0), (0.06, 0.08, 0.12), Paint("#a09888"))
        with s.at(side * 0.075, 1.0, -0.28):
            archive.disc(s, 0.044, 0, 0.01, Paint("#f0d8a0", glow=0.9))
            archive.hoop(s, 0.05, 0.006, BRASS)


def picture() -> Array:
    s = Scene(SEED)
    booth(s)
    with s.at(0.06, 0.03, 0.65):
        clerk(s)
    with s.at(0.02, 0.03, -0.62, yaw=-16, pitch=FACE_UP - 3):
        archive.page(s, 0.85, 1.0, 0.07, 8)
        with s.at(0.2, -0.28, -0.04):
            archive.disc(s, 0.11, -0.02, 0, WAX)
    with s.at(-0.3, 0.17, 0.08, yaw=165, roll=180, scale=3.6):
        figure.hand(s, SKIN, SOOT, 7)
    with s.at(0.88, 0, -0.6):
        archive.lathe(s, [(0.21, 0), (0.18, 0.05), (0.15, 0.16), (0.03, 0.24), (0.015, 0.3), (0.04, 0.32)], BRASS)
    return DUST.paint(
        s, CAMERA, key((0.9, 2.2, -1.1), (0, 0, -0.6), "#ffdca8", 3.2), Lamp((0, 0.5, 0.1), "#ffc080", 0.8, 0.7),
        sky=sky("#a05818", "#b86820", "#ffd880", (0.48, 0.33), 0.24),
    ).image  # fmt: skip
