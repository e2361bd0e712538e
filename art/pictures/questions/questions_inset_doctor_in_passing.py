"""Inset: the tail of a white coat, going through swing doors."""

from dataclasses import replace

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import house, keepings, kin, sets, ward
from art.props.answers_moods import SEED
from art.props.trilogy_moods import ASH


def picture() -> Array:
    s = Scene(SEED)
    sets.lino(s, far=8)
    hole = (-0.98, 0.98, 0.0, 2.12)
    house.wall(s, (-5, 5, 0, 5), Paint(sets.GREEN), [hole])
    house.architrave(s, hole, ward.DADO)
    s.rect(-4, 0, 8, 4, Paint("#305848", glow=0.5), 4)
    for side, swing in ((-1, -8), (1, -62)):
        with s.at(side * 0.96, scale=(-side, 1, 1)), s.at(yaw=swing):
            ward.door(s, ward.TUBE)
    with s.at(0.2, 0, 0.2, yaw=-32):
        kin.body(s, figure.WALK, keepings.WHITE)
        tail = [(1.5, 0, 0.1, 0.1), (1.42, 0, 0.21, 0.15), (1, 0.02, 0.21, 0.17), (0.5, 0.3, 0.38, 0.3)]
        things.drape(s, tail, replace(keepings.WHITE, glow=0.35), 9, 0.12)
    return ASH.paint(s, Camera((0.3, 1.2, -4.3), (0, 1.12, 0), 35), side=1, dim=0.85).image
