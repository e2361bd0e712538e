"""Inset: a clasped ledger as big as a house, light leaking from its pages, and the one who came to read it."""

import numpy as np

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import answers_archive as archive
from art.props.answers_archive import AMBER, BRASS, GILT, IRON, LABEL, OAK, SOOT, STONE
from art.props.answers_moods import DUST, SEED, key, sky

CAMERA = Camera((5.0, 1.5, -6.3), (0.35, 1.85, 0), 40, roll=5)
HIDE = Paint("#7c3c2c", wear=1.7)


def ledger(s: Scene) -> None:
    for z in (-0.55, 0.55):
        s.box((0, 0, z), (2.6, 3.3, 0.14), HIDE, 0.05)
    s.tube([(-1.3, -1.65, 0), (-1.3, 1.65, 0)], 0.3, HIDE, squash=2.05, sides=16)
    s.box((0, 0, 0), (2.4, 3.12, 1), LABEL)
    for z in np.linspace(-0.44, 0.44, 12):
        s.line([(1.205, -1.55, z), (1.205, 1.55, z)], 0.6)
    s.box((1.2, 0, 0.05), (0.04, 3.05, 0.04), AMBER)
    s.frame(chamfer(1.95, 2.65, 0.25), chamfer(2.05, 2.75, 0.27), -0.64, -0.6, GILT)
    for side in (-1, 1):
        for end in (-1, 1):
            s.prism(np.array([(1.32, 1.67), (0.72, 1.67), (1.32, 1.07)]) * (side, end), -0.68, -0.5, BRASS)
            s.ball((side * 1.14, end * 1.49, -0.68), 0.07, BRASS, 6)
    for y in (-0.75, 0.75):
        s.box((0.98, y, -0.66), (0.8, 0.3, 0.08), BRASS, 0.08)
        s.box((1.36, y, 0), (0.07, 0.28, 1.36), BRASS)
        for x in (0.72, 0.98, 1.24):
            s.ball((x, y, -0.7), 0.045, IRON, 5)
    with s.at(-0.1, 0, -0.66):
        archive.disc(s, 0.46, -0.04, 0.05, BRASS)
        archive.hoop(s, 0.56, 0.04, BRASS)
        s.flat(archive.circle(0.13) + (0, 0.1), SOOT, -0.05)
        s.flat([(0, 0.15), (-0.12, -0.27), (0.12, -0.27)], SOOT, -0.052)


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 16, -4, 12, 0.8, OAK)
    for i in range(2):
        s.box((0, 0.07 + i * 0.14, 0), (4.4 - i * 0.7, 0.14, 2.8 - i * 0.7), STONE)
    with s.at(0, 1.94, 0):
        ledger(s)
    for x, z in ((-9.5, 5), (-7, 11), (0.6, 6)):
        with s.at(x, 0, z):
            archive.bookcase(s, 0, 2.6, 13, 0.8, False)
    with s.at(1.85, 0.14, 0.75, yaw=-95, scale=0.68):
        figure.person(s, figure.Pose(nod=-25), SOOT, SOOT, "#54402f")
    archive.litter(s, 9, (-1, -3.4), (3.5, -1.6), 0.4)
    return DUST.paint(
        s, CAMERA, key((0.5, 4.5, -3.6), (0, 2, 0), "#ffe0b8", 3), Lamp((2.3, 1.4, 0.3), "#ffb868", 2.6, 1.4),
        sky=sky("#281c14", "#54381c", "#e8a040", (0.78, 0.6), 0.24),
    ).image  # fmt: skip
