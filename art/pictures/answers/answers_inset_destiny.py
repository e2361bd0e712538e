"""Inset: a tall veiled presence, waiting beside the bundle that has to be carried."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import FACE_UP
from art.props.answers_moods import GREY, SEED, key, sky

CAMERA = Camera((0.2, 1.0, -8), (0, 1.85, 0), 36, roll=2)
VEIL = Paint("#d4dce8", wear=0.6, hatch=0.9)


def presence(s: Scene) -> None:
    robe = [(2.6, 0, 0.1, 0.1), (2.4, 0, 0.28, 0.2), (1.6, 0, 0.4, 0.28), (0.6, 0.02, 0.55, 0.38),
            (0.1, 0.08, 0.72, 0.5), (0, 0.15, 1.0, 0.7)]  # fmt: skip
    things.drape(s, robe, Paint("#505c74", wear=0.6), 17, 0.16)
    veil = [(3.3, -0.07, 0.01, 0.01), (3.23, -0.07, 0.16, 0.17), (3.02, -0.06, 0.23, 0.24), (2.76, -0.02, 0.27, 0.27),
            (2.52, 0, 0.49, 0.33), (2.1, 0.02, 0.55, 0.38), (1.6, 0.05, 0.66, 0.45)]  # fmt: skip
    things.drape(s, veil, VEIL, 11, 0.13, train=1.05)


def bundle(s: Scene) -> None:
    linen = Paint("#e8dcc4", wear=0.6, glow=0.15)
    rings = [(0.56, 0, 0.05, 0.05), (0.46, 0, 0.22, 0.2), (0.26, 0, 0.4, 0.32), (0.07, 0, 0.38, 0.3), (0, 0, 0.2, 0.2)]
    things.drape(s, rings, linen, 9, 0.08)
    s.ball((0, 0.57, -0.02), 0.075, linen)
    for side in (-1, 1):
        s.tube([(0, 0.57, 0), (side * 0.14, 0.7, 0), (side * 0.29, 0.7, 0)], [0.03, 0.075, 0.01], linen, squash=0.4)


def picture() -> Array:
    s = Scene(SEED)
    with s.at(pitch=FACE_UP):
        s.rect(-30, -8, 60, 60, Paint("#687488", mirror=0.6, ink=0))
    for z in (1.5, 5, 10):
        for side in (-1, 1):
            with s.at(side * 2.1, 0, z, scale=(side, 1, 1)):
                archive.bookcase(s, 0, 1.6, 16, 0.5, False)
    with s.at(0.15, 0, 0, scale=(1.15, 1, 1.1)):
        presence(s)
    with s.at(-0.75, 0, -1.2, scale=1.15):
        bundle(s)
    archive.litter(s, 8, (-1.8, -2.8), (2, -0.8), 0.35)
    return GREY.paint(
        s, CAMERA, key((-2.6, 4, -3.6), (0, 2, 0), "#dce8ff", 2.8),
        sky=sky("#182030", "#303c54", "#8494b4", (0.52, 0.3), 0.2), fog=(9, 60),
    ).image  # fmt: skip
