"""Inset: one page lifts from an open book, showing a drawing of the veiled presence."""

from dataclasses import replace

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, spline
from art.props import answers_archive as archive
from art.props.answers_moods import RELIEF, SEED, key

CAMERA = Camera((0, 1.9, -4.1), (0, 0.8, 0), 37)


def plate(s: Scene) -> None:
    archive.page(s, 1.05, 1.35, 0.03, 0, Paint("#fff0c4", glow=0.95, wear=1.6))
    with s.at(0, 0.3, -0.03, scale=(1, 1, 0.1)):
        archive.disc(s, 0.21, 0, 0.01, Paint("#f0b040", glow=0.9, ink=0.5))
        for x, y in archive.circle(1, 22):
            s.line([(x * 0.24, y * 0.24, 0), (x * 0.32, y * 0.32, 0)], 0.7)
        ink = Paint("#204c5c", glow=0.7)
        heights, halves = spline([(0.1, 0.005), (0.07, 0.055), (-0.02, 0.07), (-0.09, 0.08), (-0.17, 0.14),
                                  (-0.4, 0.15), (-0.62, 0.21)], 24).T[..., None]  # fmt: skip
        across = np.linspace(-1, 1, 7)
        veil = np.stack([halves * across, heights + 0 * across, -0.05 + 0 * halves * across], -1)
        s.surface(veil, ink)
        for fold in range(7):
            s.line(veil[1::2, fold] - (0, 0, 0.05), 0.7)
        s.ball((-0.28, -0.56, -0.05), (0.075, 0.06, 0.01), ink)
        s.flat([(-0.28, -0.52), (-0.23, -0.46), (-0.33, -0.46)], ink, -0.05)
    archive.writing(s, lambda u, v: np.stack([u - 0.5, 0.67 - v * 1.35, u * 0 - 0.04], -1), 3, 1.0, (0.8, 0.93))


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -1.8, 1.2, 0.5, Paint("#b08c5c"))
    with s.at(0, -1.2, 3.2):
        archive.bookcase(s, -3, 3, 6, 0.7)
    with s.at(z=-0.1, yaw=4):
        archive.open_book(s, 1.05, 1.3, Paint("#2c7478"))
    s.tube([(0, 0.1, -0.6), (0.03, 0.06, -0.85), (0.15, 0.02, -1.15)], 0.045, Paint("#2c8c90"), squash=0.15)
    with s.at(0, 0.98, 0, pitch=12, roll=-5):
        plate(s)
    mood = replace(RELIEF, fog="#387884")
    return mood.paint(s, CAMERA, key((-1.2, 3, -1.6), (0, 0, 0), "#ffe4b0", 1.9), fog=(5, 9.5)).image
