"""Inset: three brass balls hang over a shop window with her lamp inside."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import answers_things as things
from art.props import belongings, wayside
from art.props.answers_archive import IRON, PAPER, WALNUT
from art.props.answers_moods import SEED, VIOLET, key


def picture() -> Array:
    s = Scene(SEED)
    with s.at(z=1):
        wayside.masonry(s, -2.6, 2.6, -2.4, 2.6, 0.3, Paint("#584860"))
    with s.at(0.85, -0.45, 0.85):
        s.rect(-0.65, -0.8, 1.3, 1.6, Paint("#d89040", glow=0.85, wear=2))
        s.frame(chamfer(1.3, 1.6, 0.02), chamfer(1.5, 1.8, 0.02), -0.1, 0.1, WALNUT)
        with s.at(0, -0.78, -0.1, scale=(1.15, 1.15, 0.3)):
            things.lamp(s, Paint("#984838"))
        with s.at(0.1, -0.35, -0.2, roll=35, scale=0.42):
            belongings.tag(s, PAPER)
    s.tube([(-2, 1.05, 0), (0.5, 1.05, 0)], 0.05, IRON)
    t = np.linspace(0, 9, 24)
    s.tube(
        np.column_stack([-1.25 + (0.36 - t * 0.033) * np.cos(t), 0.72 + (0.36 - t * 0.033) * np.sin(t), t * 0]),
        0.03,
        IRON,
    )
    for x, y in ((-0.85, 0.1), (-0.4, -0.5), (0.08, 0.15)):
        s.tube([(x, 1.05, 0), (x, y, 0)], 0.025, IRON)
        s.ball((x, y, 0), 0.34, Paint("#e8b048", shine=1, glow=0.15), 18)
    return VIOLET.paint(
        s, Camera((-0.6, -0.4, -4.4), (0, 0.05, 0), 37, roll=-6), key((-1.2, 1.8, -2.4), (0, 0, 0), "#f8e4e8", 2.6)
    ).image
