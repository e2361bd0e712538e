"""Inset: a glass of water and her wristwatch, on the bedside locker."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import house, keepings
from art.props.answers_archive import BRASS
from art.props.answers_moods import SEED
from art.props.belongings import STEEL
from art.props.sets import OVER
from art.props.trilogy_moods import ASH


def picture() -> Array:
    s = Scene(SEED)
    archive.wall(s, 1, Paint("#405c50"))
    s.box((0, -0.05, 0), (2.5, 0.1, 1.7), Paint("#a8b4a4"))
    s.box((0, -1.1, 0), (2.35, 2, 1.6), Paint("#788878"))
    s.box((0, -0.42, -0.82), (2.1, 0.5, 0.06), Paint("#788878"))
    s.tube([(-0.3, -0.4, -0.92), (0.3, -0.4, -0.92)], 0.035, STEEL)
    with s.at(0.55, 0, 0.3, scale=1.15):
        keepings.tumbler(s, 0.45)
        s.tube([(0.1, 0.1, 0), (-0.2, 1.05, 0), (-0.28, 1.18, 0), (-0.55, 1.2, 0)], 0.028, house.GINGHAM)
    with s.at(-0.4, 0.12, -0.3, yaw=-22):
        for side in (-1, 1):
            s.tube([(0, 0.08, 0), (side * 0.35, 0, 0), (side * 0.72, -0.08, 0.05)], 0.11, Paint("#884828"), squash=0.3)
        with s.at(0, 0.17, -0.1, pitch=48, scale=0.29):
            house.clock(s, replace(BRASS, glow=0.3), 4.17)
    return ASH.paint(s, replace(OVER, target=(0, 0.38, 0))).image
