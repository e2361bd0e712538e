"""Inset: a dark ward, with one lamp lit at the nurses' station."""

from dataclasses import replace

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import sets, ward
from art.props.answers_archive import WALNUT
from art.props.answers_moods import SEED, beam
from art.props.sets import FRONT
from art.props.trilogy_moods import ASH


def picture() -> Array:
    s = Scene(SEED)
    sets.hospital(s, 3)
    s.tube([(-4, 2.6, 1.8), (4, 2.6, 1.8)], 0.025, ward.CHROME)
    for x in (-2.5, -0.9, 1.2):
        with s.at(x, 2.58, 1.8):
            things.curtain(s, 1, 2.2, ward.CURTAIN)
    s.box((0, 0.36, 0), (2.2, 0.72, 0.8), ward.VENEER)
    for x in (-0.72, 0, 0.72):
        s.box((x, 0.36, -0.4), (0.62, 0.55, 0.03), ward.VENEER)
    s.box((0, 0.75, 0), (2.4, 0.06, 1), ward.ENAMEL)
    lamp = Paint("#487860", shine=0.5)
    s.tube([(-0.7, 0.78, 0), (-0.7, 0.84, 0)], 0.2, lamp, sides=20)
    for a, b in (((-0.7, 0.8, 0), (-0.85, 1.35, 0)), ((-0.85, 1.35, 0), (-0.25, 1.75, 0))):
        s.tube([a, b], 0.028, ward.CHROME)
    with s.at(-0.08, 1.5, 0, roll=28, pitch=22):
        lathe(s, [(0.32, 0), (0.25, 0.18), (0.1, 0.3), (0.06, 0.42)], lamp, smooth=True)
        s.ball((0, 0, 0), (0.27, 0.07, 0.27), Paint("#ffe098", glow=1.7))
    with s.at(0.35, 0.79, -0.1, pitch=-14):
        archive.open_book(s, 0.42, 0.55, WALNUT, 5)
    art = ASH.paint(s, replace(FRONT, target=(0, 1.1, 0)), Lamp((0.15, 1.3, -0.2), "#ffd888", 5, 0.7), dim=0.36)
    return beam(
        art, [(-0.3, 1.42, -0.1), (0.15, 1.62, -0.1), (1.1, 0.7, -0.1), (-0.3, 0.7, -0.1)], "#ffe8a8", 0.5
    ).image
