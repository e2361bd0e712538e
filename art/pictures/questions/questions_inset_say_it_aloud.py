"""Inset: a payphone in the corridor, under a warm lamp."""

from dataclasses import replace

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import house, keepings, sets
from art.props.answers_archive import BRASS, IRON
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    archive.wall(s, 0.4, Paint(sets.TEAL))
    s.box((0, -0.2, 0.4), (9, 1, 0.04), Paint("#387c80"))
    s.box((0.1, 0.85, 0.2), (1.1, 1.45, 0.4), Paint("#d8d8c8", shine=0.4), 0.07)
    s.box((0.32, 1.35, 0), (0.42, 0.16, 0.03), Paint("#f8c050", glow=0.8))
    for x in (0.17, 0.33, 0.49):
        for y in (0.62, 0.78, 0.94, 1.1):
            s.box((x, y, -0.01), (0.115, 0.115, 0.05), IRON, 0.02)
    s.box((0.35, 0.32, 0), (0.3, 0.18, 0.05), BRASS)
    with s.at(-0.2, 0.98, -0.1, roll=90, scale=0.95), s.at(pitch=-40):
        keepings.handset(s, Paint("#283838", shine=0.6))
    things.coil(s, [(-0.22, 0.45, -0.1), (-0.5, 0.12, -0.1), (-0.8, 0.3, 0), (-0.45, 0.6, 0.2)], 0.04, 18, 0.014, IRON)
    with s.at(0.1, 1.82, 0.1, scale=1.4):
        house.pendant(s, 2, Paint("#f8b858", glow=1.1, core="#ffe8b0"))
    return KIND.paint(
        s, replace(FRONT, target=(0, 1.08, 0)), Lamp((0.1, 1.7, -0.2), "#ffc870", 2.5, 0.8), dim=0.7
    ).image
