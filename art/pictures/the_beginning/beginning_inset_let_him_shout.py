"""Inset: rooks burst from a tree, over a field where he stands shouting."""

from dataclasses import replace

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import kin, wayside
from art.props.answers_archive import FACE_UP
from art.props.answers_moods import SEED, sky
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    with s.at(pitch=FACE_UP):
        s.rect(-60, -8, 120, 70, Paint("#d0c060", ink=0))
    things.hills(s)
    things.grass(s, 130, (-3, -3), (3, 3), 0.2)
    wayside.dead_tree(s, (0.8, 0, 1), (0, 0.95, 0), 0.13, 5)
    for x, y in s.rng.normal(0, 1, (26, 2)):
        wayside.birds(s, (0.3 + x * 0.85, 2.6 + y * 0.42 - 0.1 * x, 0), 0.01, 1, 0.46)
    with s.at(-0.8, 0, -1.1, yaw=30, scale=0.85):
        kin.boy(s, replace(kin.STAND, hands=((-0.3, 0.88, 0), (0.3, 0.88, 0)), lean=-3, nod=-26))
    day = sky("#48a0a8", "#d8e0b0", "#fff0c0", (0.6, 0.45))
    return KIND.paint(s, Camera((0, 1, -6.6), (0, 1.55, 0), 35), sky=day).image
