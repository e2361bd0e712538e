"""Inset: the stone is on the grass with its ropes off, and its bearer sits beside it facing the sunrise."""

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props.answers_archive import FACE_UP
from art.props.answers_moods import RELIEF, SEED, key, sky

CAMERA = Camera((0, 1.0, -4.6), (0, 0.66, 0), 34)


def picture() -> Array:
    s = Scene(SEED)
    with s.at(pitch=FACE_UP):
        s.rect(-9, -4, 18, 5.2, Paint("#a8a868", ink=0))
    with s.at(y=-1.2):
        things.hills(s)
    with s.at(-0.48, 0.46, 0, scale=1.2):
        things.boulder(s, Paint("#b0aca0", wear=2))
    slack = [(-0.6, 0.9, 0.2), (-0.55, 0.96, -0.15), (-0.48, 0.62, -0.58), (-0.42, 0.2, -0.6), (-0.3, 0.04, -0.8)]
    things.rope(s, [*slack, (0.2, 0.04, -0.9), (0.3, 0.04, -1.15), (-0.3, 0.04, -1.2), (-0.9, 0.04, -1)], 0.028)
    with s.at(0.36, 0, -0.1, yaw=52, scale=1.15):
        pose = figure.Pose(
            ((-0.12, 0.44, 0.3), (0.24, 0.13, 0.16)), ((-0.12, 0.09, 0.76), (0.13, 0.09, 0.58)), 0.14, -9, -4
        )
        figure.person(s, pose, Paint("#3c6874"), Paint("#384450"), "#8c6850")
    things.grass(s, 300, (-2.2, -1.6), (2.2, 1.2), 0.13)
    s.ball((8.5, 2.9, 45), (1.7, 1.7, 0.1), Paint("#ffe8a8", glow=1.5, ink=0, wear=0), 16)
    return RELIEF.paint(
        s, CAMERA, key((3, 2.2, 1.5), (0, 0.5, 0), "#ffd080", 4.5), Lamp((0, 3, -3), "#f0f0e0", 0.7, 5),
        sky=sky("#489098", "#e8d8a0", "#ffe0a0", (0.78, 0.38), 0.24), fog=(8, 90),
    ).image  # fmt: skip
