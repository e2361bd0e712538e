"""Inset: pages stream away on the wind from someone who keeps walking."""

from dataclasses import replace

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import FACE_UP
from art.props.answers_moods import RELIEF, SEED, key, sky

CAMERA = Camera((0, 1.0, -6), (0, 1.3, 0), 36)


def picture() -> Array:
    s = Scene(SEED)
    with s.at(pitch=FACE_UP):
        s.rect(-9, -5, 18, 6.6, Paint("#b8ac68", ink=0))
    with s.at(y=-1.8):
        things.hills(s)
    with s.at(-1.1, 0, 0.6, yaw=-62):
        pose = replace(figure.WALK, hands=((-0.24, 0.98, 0.26), (0.1, 1.25, -0.5)), nod=-4)
        figure.person(s, pose, Paint("#305864"), Paint("#343c48"), "#8c6850")
    s.tube(
        [(-1.22, 1.47, 0.52), (-1.05, 1.5, 0.5), (-0.82, 1.5, 0.55), (-0.68, 1.58, 0.55), (-0.5, 1.55, 0.55)],
        [0.04, 0.045, 0.02],
        Paint("#c88458"),
    )
    sheet = Paint("#fff4d8", glow=0.75, wear=0.4, hatch=0.3)
    for x, y, z, size in (
        (-0.45, 1.25, 0.5, 0.26), (-0.15, 1.55, 0.3, 0.33), (0.05, 1.05, 0, 0.38), (-0.1, 2.1, 0, 0.38),
        (0.42, 1.6, -1.2, 0.62), (0.6, 2.3, -0.4, 0.46), (1.05, 1.05, -1, 0.5), (1.0, 1.85, -1.6, 0.52),
        (1.5, 2.75, 0, 0.36), (0.3, 2.95, 1, 0.27), (-0.6, 2.7, 1.5, 0.22), (1.9, 1.35, 1, 0.28),
    ):  # fmt: skip
        with s.at(x, y, z, roll=s.rng.uniform(-70, 40), yaw=s.rng.normal(0, 22), pitch=s.rng.normal(0, 18)):
            archive.page(s, size * 0.74, size, 0.75, 7, sheet)
    things.grass(s, 170, (-2.6, -2), (2.6, 1.6), 0.22)
    art = RELIEF.paint(
        s, CAMERA, key((-4, 3.5, -2), (0, 1, 0), "#ffe0a0", 2.8),
        sky=sky("#2c7888", "#98c4b4", "#ffe4a0", (0.14, 0.6), 0.3), fog=(8, 90),
    )  # fmt: skip
    return art.image[:, ::-1]  # mirrored, so that the walk runs left to right
