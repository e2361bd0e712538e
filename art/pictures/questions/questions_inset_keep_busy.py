"""Inset: yellow rubber gloves over the edge of the sink, and plates in the rack."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import house, keepings, sets
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import KIND


def glove(s: Scene) -> None:
    rubber = Paint("#f8c828", shine=0.4, glow=0.2, wear=0.4)
    s.tube(
        [(0, 0.02, 0.35), (0, 0.12, 0.1), (0, -0.1, -0.08), (0, -0.5, -0.1)],
        [0.2, 0.17, 0.16, 0.21],
        rubber,
        squash=0.3,
        sides=16,
    )
    for x, length in ((-0.15, 0.3), (-0.05, 0.38), (0.05, 0.4), (0.15, 0.34)):
        s.tube([(x, -0.45, -0.1), (x * 1.45, -0.5 - length, -0.1)], 0.052, rubber)
        s.ball((x * 1.45, -0.5 - length, -0.1), 0.052, rubber, 6)
    s.tube([(0.14, -0.25, -0.1), (0.3, -0.4, -0.1), (0.34, -0.55, -0.1)], [0.07, 0.05], rubber)


def picture() -> Array:
    s = Scene(SEED)
    sets.tiled(s, "#70b8b0", 1.3)
    s.box((0, -0.3, 0.5), (6, 2, 1.5), Paint("#408884"))
    s.box((0, 0.75, 0.6), (6, 0.1, 1.6), house.PINE)
    s.box((-0.3, 0.62, 0), (1.9, 0.95, 0.9), house.CHINA, 0.09)
    s.box((-0.3, 1.1, 0.05), (1.65, 0.01, 0.6), keepings.WATER)
    for x, roll, flip in ((-0.68, -5, -1), (0.02, 6, 1)):
        with s.at(x, 1.08, -0.45, roll=roll, scale=(flip, 1, 1)):
            glove(s)
    with s.at(-0.35, 1.05, 0.6, scale=0.8):
        house.tap(s)
    for i in range(3):
        with s.at(0.6 + 0.2 * i, 1.3, 0.9 - 0.22 * i, yaw=25, pitch=-78, scale=0.48):
            keepings.plate(s)
    return KIND.paint(s, replace(FRONT, eye=(0.3, 1.9, -4.2))).image
