"""Inset: a hand pushes a first stack of coins into the lamplight."""

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import AMBER, WALNUT
from art.props.answers_moods import DUST, SEED, key


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -2, 2, 0.6, WALNUT)
    archive.wall(s, 1.9, Paint("#785838", glow=0.3))
    s.ball((0, 0, 0), (1.5, 0.015, 1.2), Paint("#587048"), 20)
    for x, z, count in ((0.2, -0.1, 10), (0.75, 0.1, 6), (0.55, -0.6, 2)):
        with s.at(y=0.02):
            things.coins(s, x, z, count, 0.28)
    with s.at(-1.05, 0.42, -0.1, yaw=90, roll=170, pitch=-8, scale=5.8):
        figure.hand(s, Paint("#d0a888", wear=0.3), Paint("#485c68"), 14)
    with s.at(0.2, 1.35, 0.2):
        archive.pendant(s, 2, AMBER)
    return DUST.paint(
        s, Camera((0, 1.6, -4), (0, 0.65, 0), 36, roll=-6), key((-0.6, 2.4, -1.2), (0.2, 0.3, 0), "#ffdca8", 3.2)
    ).image
