"""Inset: someone bent double on the stairs under a roped stone."""

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props.answers_moods import GREY, SEED, key, sky

CAMERA = Camera((0.3, 0.9, -5.6), (0.05, 1.12, 0), 33, roll=-4)


def picture() -> Array:
    s = Scene(SEED)
    for i in range(-7, 9):
        s.box((i * 0.5 - 0.2, i * 0.15 - 1, 0), (0.5, 2, 1.4), Paint("#4c5664", wear=1.5))
        s.box((i * 0.5 - 0.22, i * 0.15 - 0.02, 0), (0.54, 0.05, 1.46), Paint("#788494"))
    with s.at(-0.05, 0, -0.3, yaw=90):
        pose = figure.Pose(
            ((-0.22, 0.95, 0.42), (0.22, 0.95, 0.4)), ((-0.1, 0.1, -0.36), (0.1, 0.25, 0.3)), 0.84, 60, 14
        )
        figure.person(s, pose, Paint("#303c50"), Paint("#242c38"), "#8c9098")
    with s.at(-0.25, 1.44, -0.3, roll=28, scale=1.22):
        things.boulder(s, Paint("#707c8c", wear=2))
        things.lashing(s, -0.22, 0.05)
        things.lashing(s, 0.2, -0.06)
    things.rope(s, [(0.0, 1.5, -0.85), (0.25, 1.2, -0.68), (0.42, 0.95, -0.53), (0.42, 0.62, -0.53)], 0.026)
    for x, y in s.rng.uniform((-2, 0), (2.4, 3.2), (110, 2)):
        s.line([(x, y, 0.9), (x - 0.05, y - 0.25, 0.9)], 0.4)
    return GREY.paint(
        s, CAMERA, key((2, 4, -2.4), (0, 1.3, 0), "#dce8ff", 2.6),
        sky=sky("#242c3c", "#64748c", "#d0d8e4", (0.52, 0.52), 0.36),
    ).image  # fmt: skip
