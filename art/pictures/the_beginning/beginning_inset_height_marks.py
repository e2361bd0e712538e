"""Inset: pencil marks climbing a white door frame."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import stroke
from art.props import answers_archive as archive
from art.props import house, keepings, kin
from art.props.answers_moods import SEED, sky
from art.props.belongings import CREAM
from art.props.sets import FRONT
from art.props.trilogy_moods import GOLD


def picture() -> Array:
    s = Scene(SEED)
    house.wall(s, (-5, 0, -2, 5), Paint("#785030"), z=0.1)
    house.sprigs(s, (-2.4, -0.4, -1, 3), 0.4, 0.09)
    s.box((0, 1, 0), (0.85, 5, 0.2), keepings.WHITE)
    for x in (-0.45, 0.45):
        s.box((x, 1, -0.03), (0.1, 5, 0.28), house.GLOSS)
    for i, y in enumerate((0.05, 0.4, 0.66, 1.0, 1.25, 1.68)):
        lead = Paint(("#303038", "#b83828", "#305098")[i % 3], ink=0, wear=0.3)
        stroke(s, [(-0.36, y), (0.08, y + s.rng.normal(0, 0.012))], 0.04, lead, -0.11)
        with s.at(0.24, y - 0.03, -0.1):
            archive.scrawl(s, 0.12, 0, 0.075, lead)
    s.tube([(0.5, 2.1, -0.2), (0.78, 1.8, -0.2), (0.8, 1.4, -0.2)], 0.01, CREAM)
    with s.at(0.8, 0.6, -0.2, roll=90, scale=(0.85, 1.3, 1.3)):
        keepings.pencil(s, replace(kin.JUMPER, glow=0.3))
    return GOLD.paint(s, FRONT, sky=sky("#281c18", "#382418", "#382418", (0, 0))).image
