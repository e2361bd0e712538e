"""Inset: a scan on a glowing lightbox, and a box of tissues on the low table before it."""

import numpy as np

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring
from art.props import answers_things as things
from art.props import sets, ward
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import SALLOW


def scan(s: Scene) -> None:
    bone = Paint("#d8f0e4", glow=0.95, ink=0, wear=0.8)
    s.rect(-0.66, -0.56, 1.32, 1.14, Paint("#14282c", glow=0.8), -0.1)
    for y in np.linspace(-0.48, 0.48, 10):
        s.rect(-0.04, y - 0.04, 0.08, 0.08, bone, -0.11)
    for side in (-1, 1):
        s.ball((side * 0.27, -0.02, -0.1), (0.22, 0.44, 0.005), Paint("#386060", glow=0.9, ink=0))
        for i, y in enumerate(np.linspace(0.42, -0.26, 6)):
            w = side * (0.34 + 0.19 * np.sin(i * 0.42))
            rib = [(side * 0.05, y), (w * 0.6, y + 0.02), (w, y - 0.1), (w * 0.88, y - 0.2)]
            s.tube(np.insert(rib, 2, -0.12, 1), [0.018, 0.024, 0.008], bone, sides=5)
    with s.at(0.27, 0.06, -0.17):
        ring(s, 0.14, 0.02, Paint("#ff7828", glow=1.2, ink=0))


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, "#4c5038", 0.7, "#584830")
    with s.at(-0.12, 1.2, 0.55, scale=1.12):
        s.box((0, 0, 0.04), (1.8, 1.48, 0.2), ward.CHROME, 0.04)
        s.rect(-0.8, -0.65, 1.6, 1.3, Paint("#d0f0d0", glow=1.05), -0.07)
        scan(s)
    with s.at(0.62, 0.02, -0.35, yaw=-20):
        s.box((0, 0.17, 0), (0.75, 0.34, 0.42), Paint("#d89068", glow=0.3))
        things.drape(
            s,
            [(0.33, 0, 0.13, 0.03), (0.5, 0.02, 0.17, 0.06), (0.7, 0.08, 0.13, 0.02)],
            Paint("#f4f0e4", glow=0.6),
            4,
            0.3,
        )
    return SALLOW.paint(s, FRONT, Lamp((0, 1, 0), "#c8ffd8", 1.4, 1), dim=0.55).image
