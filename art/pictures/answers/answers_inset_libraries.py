"""Inset: one reader on a ladder, between stacks that lean in and never end."""

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import answers_archive as archive
from art.props.answers_archive import OAK, SOOT
from art.props.answers_moods import DUST, SEED, key, sky

CAMERA = Camera((0.1, 1.9, -4.8), (0, 3.2, 3), 46, roll=-7)


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 4, -2, 8, 0.6, OAK)
    for i, z in enumerate((0.6, 2.6, 5.0)):
        for side in (-1, 1):
            with s.at(side * 1.45, 0, z, roll=side * (4 - i * 0.6), scale=(side, 1, 1)):
                archive.bookcase(s, 0, 2.2, 11 + 4 * i, 0.62, i < 3)
    archive.ladder(s, (-0.75, 0, 1.5), (1.05, 7.2, 2.3), (1, 0, 0), SOOT)
    with s.at(-0.42, 1.85, 1.4, roll=-9, yaw=55, scale=1.15):
        pose = figure.Pose(((-0.2, 1.3, 0.3), (0.2, 1.85, 0.4)), ((-0.12, 0.09, 0.1), (0.12, 0.4, 0.2)), nod=-15)
        figure.person(s, pose, SOOT, SOOT, "#40302a")
    for x, y, z in ((-0.75, 4.2, 1), (0.7, 2.2, 0.2), (0.55, 1.4, 1), (-0.9, 2.7, -0.5)):
        with s.at(x, y, z, roll=s.rng.uniform(0, 90), yaw=s.rng.normal(0, 30)):
            archive.page(s, 0.24, 0.32, 0.4, 4)
    return DUST.paint(
        s, CAMERA, key((0.5, 3.5, -3), (0, 3, 0), "#ffdcb0", 2.6), Lamp((0, 3.6, 3.8), "#ffa840", 5, 2.4),
        Lamp((0, 3.2, 0.9), "#ffa840", 2, 1.5), sky=sky("#70401c", "#e09838", "#fff0b8", (0.5, 0.48), 0.3), fog=(7, 32),
    ).image  # fmt: skip
