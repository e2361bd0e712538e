"""Inset: the cold tap running into a glass."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import house, keepings, sets, wayside
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    sets.tiled(s, "#489c9c", 0.8)
    s.box((0, -0.1, 0), (6, 0.2, 2), house.CHINA)
    with s.at(0.68, 0, 0.1, scale=1.85):
        house.tap(s, Paint("#e8b850", shine=0.8, glow=0.1))
    with s.at(-0.38, 0, 0.05, scale=(1.1, 0.9, 1.1)):
        keepings.tumbler(s, 0.62)
    s.tube(
        [(-0.355, 1.25, 0.1), (-0.38, 0.55, 0.05)], [0.07, 0.045, 0.04], replace(keepings.WATER, glow=0.9), folds=0.1
    )
    wayside.motes(s, (-0.38, 0.35, -0.4), (0.12, 0.1, 0), 10, Paint("#ffffff", glow=0.9, ink=0.4), 0.03)
    return KIND.paint(s, FRONT).image
