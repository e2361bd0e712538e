"""Inset: the kettle steaming on the stove, and two cups ready."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe
from art.props import belongings, house, kin, sets
from art.props.answers_archive import IRON, SOOT
from art.props.answers_moods import SEED
from art.props.sets import OVER
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    sets.tiled(s, "#58a8a4", 1.2)
    s.box((0, -0.1, 0), (6, 0.2, 2.6), house.CHINA)
    with s.at(0.4, 0.2, 0.3):
        lathe(s, [(0.6, -0.2), (0.55, -0.1), (0, -0.1)], IRON)
        for x, z in circle(0.52, 18):
            s.tube([(x, -0.12, z), (x * 1.15, 0.04, z * 1.15)], [0.045, 0.01], Paint("#58a8ff", glow=1.1, ink=0))
        belongings.kettle(s, Paint("#e89848", shine=0.8, glow=0.1), SOOT)
        belongings.steam(s, (-1.05, 0.85, 0), 0.7)
    with s.at(-0.88, 0, -0.3, yaw=170, scale=0.48):
        belongings.mug(s, kin.JUMPER)
    with s.at(-0.3, 0, -0.7, yaw=10, scale=0.48):
        belongings.mug(s, Paint("#d06850"))
    return KIND.paint(s, replace(OVER, eye=(0.1, 1.9, -4.1), target=(0, 0.68, 0))).image
