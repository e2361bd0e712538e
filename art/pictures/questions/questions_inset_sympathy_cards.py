"""Inset: a shelf crowded with white cards and lilies; one card has fallen."""

from dataclasses import replace

from art.paintkit import flora
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe
from art.props import answers_archive as archive
from art.props import keepings, kin, sets
from art.props.answers_archive import WALNUT
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import HOT


def card(s: Scene) -> None:
    for yaw in (-18, 60):
        with s.at(-0.25, yaw=-yaw if yaw > 0 else 12):
            s.box((0.25, 0.36, 0), (0.5, 0.72, 0.012), keepings.WHITE)
            if yaw < 0:
                s.rect(0.06, 0.07, 0.38, 0.58, Paint("#e8e4dc", ink=1.2, wear=0.3), -0.01)
                s.line([(0.22, 0.16, -0.02), (0.27, 0.45, -0.02)], 1.2)
                s.flat(circle(0.08, 6) + (0.27, 0.47), Paint("#9080a0", ink=0.5), -0.02)


def picture() -> Array:
    s = Scene(SEED)
    archive.wall(s, 0.7, Paint(sets.EMBER), 0.34)
    s.box((0, 0.24, 0.15), (3.4, 0.12, 1.2), WALNUT)
    for x, z, yaw, size in (
        (-0.98, 0.1, -10, 1),
        (-0.42, -0.15, 5, 1.15),
        (0.95, 0.2, 15, 1.1),
        (-0.65, 0.45, 0, 1.35),
    ):
        with s.at(x, 0.3, z, yaw=yaw, scale=size):
            card(s)
    with s.at(0.45, 0.33, -0.1, yaw=70, pitch=-80), s.at(y=-0.2):
        s.box((0, 0.36, 0), (0.5, 0.72, 0.03), keepings.WHITE)
    with s.at(0.3, 0.3, 0.3):
        lathe(s, [(0.13, 0), (0.2, 0.25), (0.1, 0.55), (0.14, 0.68)], Paint("#587068", shine=0.5), smooth=True)
        for x, y in ((-0.35, 1.25), (0.08, 1.42), (0.48, 1.16)):
            s.tube([(0, 0.6, 0), (x * 0.4, y * 0.8, 0), (x, y, -0.1)], 0.016, Paint("#588040"))
            for turn in range(0, 360, 60):
                with s.at(x, y, -0.12, roll=turn + 40 * x), s.at(pitch=-28):
                    flora.leaf(s, 0.3, replace(keepings.WHITE, glow=0.4), 0.5, 0)
            s.ball((x, y, -0.18), 0.035, kin.JUMPER, 5)
    return HOT.paint(s, FRONT, dim=0.9).image
