"""Inset: a parent's coat and scarf still on their hook, with the other hooks bare."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import IRON, SOOT
from art.props.answers_moods import GREY, SEED, key

CAMERA = Camera((-0.8, 1.35, -4.3), (0, 1.32, 0), 33, roll=3)
WOOL = Paint("#3c4860", wear=0.7)
SCARF = Paint("#b87860", wear=1.2)


def coat(s: Scene) -> None:
    body = [(1.92, 0, 0.07, 0.06), (1.82, 0, 0.2, 0.11), (1.68, 0, 0.36, 0.14), (1.3, 0, 0.34, 0.16),
            (0.85, 0, 0.39, 0.16), (0.33, 0.02, 0.47, 0.17)]  # fmt: skip
    things.drape(s, body, WOOL, 11, 0.09)
    facing = Paint("#58667e", wear=0.7, ink=1.3)
    for side in (-1, 1):
        arm = np.array([(0.27, 1.73, 0), (0.41, 1.55, -0.03), (0.48, 1.15, -0.06), (0.47, 0.78, -0.12)]) * (side, 1, 1)
        s.tube(arm, [0.08, 0.115, 0.11, 0.095], WOOL, folds=0.1, sides=16, squash=0.8)
        s.tube([arm[-1] + (0, 0.1, 0.01), arm[-1]], 0.105, facing, squash=0.85)
        with s.at(scale=(side, 1, 1)):
            s.prism([(0, 1.28), (0.26, 1.64), (0.1, 1.76)], -0.2, -0.17, facing)
            s.prism([(0.08, 1.76), (0.24, 1.7), (0.17, 1.88), (0.06, 1.95)], -0.18, -0.1, facing)
            with s.at(0.23, 0.88, -0.17, roll=10):
                s.box((0, 0, 0), (0.19, 0.07, 0.04), facing)
        for y in (1.22, 1.04, 0.86):
            s.ball((side * 0.075, y, -0.195), (0.026, 0.026, 0.012), Paint("#d0ccc0"), 6)
    s.flat([(0, 1.3), (0.11, 1.78), (0, 1.9), (-0.11, 1.78)], SOOT, -0.175)
    s.tube([(0, 1.3, -0.19), (0.02, 0.8, -0.195), (0.04, 0.34, -0.2)], [0.004, 0.006, 0.022], SOOT, sides=4)
    s.tube([(0.02, 1.96, -0.05), (-0.12, 1.85, -0.2), (-0.2, 1.5, -0.25), (-0.21, 1.08, -0.24)],
           [0.04, 0.065, 0.075], SCARF, squash=0.25, folds=0.1)  # fmt: skip
    for x in np.linspace(-0.27, -0.15, 6):
        s.tube([(x, 1.09, -0.24), (x + s.rng.normal(0, 0.008), 0.99, -0.24)], 0.007, SCARF, sides=4)


def picture() -> Array:
    s = Scene(SEED)
    archive.wall(s, 0.2, Paint("#ccd0d8"), 0.26)
    trim = Paint("#5c6068")
    s.box((0, 1.92, 0.17), (2.3, 0.17, 0.06), trim)
    s.box((0, 0.55, 0.17), (7, 0.07, 0.08), trim)
    for x in np.arange(-2, 2.5, 0.24):
        s.box((x, 0, 0.19), (0.23, 1.05, 0.04), Paint("#788290"))
    for x in (-0.85, 0, 0.85):
        hook = [(x, 2.07, -0.06), (x, 1.98, -0.02), (x, 1.92, 0.13), (x, 1.8, 0.06), (x, 1.83, -0.03)]
        s.tube(hook, 0.02, IRON)
        s.ball(hook[0], 0.035, IRON, 6)
    coat(s)
    return GREY.paint(
        s, CAMERA, key((-2, 2.1, -1.9), (0, 1.3, 0), "#e0ecff", 2.2), Lamp((0, 1.3, -0.9), "#d8e4f8", 0.8, 1),
    ).image  # fmt: skip
