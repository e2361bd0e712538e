"""Inset: a sealed envelope, propped on the desk beside a stamp that was never stuck on."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import FACE_UP, OAK, PAPER, SOOT, WAX
from art.props.answers_moods import DUST, SEED, key


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -1.8, 1.2, 0.6, OAK)
    archive.wall(s, 1.1, Paint("#8c6c50"), 0.32)
    with s.at(-0.1, 0, 0.65):
        archive.stack(s, 4, 1.1)
    with s.at(-0.05, 0.64, -0.1, yaw=-10, pitch=20, scale=2):
        things.envelope(s, PAPER)
        with s.at(0, -0.04):
            archive.disc(s, 0.08, -0.05, 0, WAX)
    with s.at(0.6, 0.03, -0.85, yaw=20, pitch=FACE_UP):
        s.rect(-0.2, -0.25, 0.4, 0.5, PAPER)
        s.rect(-0.15, -0.2, 0.3, 0.4, WAX, -0.005)
    s.tube([(-0.9, 0.06, -0.6), (0.1, 0.06, -0.95)], [0.05, 0.055, 0.05, 0.045, 0.005], SOOT)
    return DUST.paint(
        s, Camera((0.4, 1.8, -4), (0, 0.5, 0), 36, roll=6), key((-1.3, 2.4, -2), (0, 0.5, 0), "#ffe0b8", 2.2)
    ).image
