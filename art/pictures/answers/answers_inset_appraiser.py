"""Inset: a gloved hand holds her ring up to a jeweller's glass."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import traveller, wayside
from art.props.answers_archive import BRASS, LABEL
from art.props.answers_moods import DUST, SEED, key
from art.props.belongings import CREAM


def picture() -> Array:
    s = Scene(SEED)
    archive.wall(s, 1.5, Paint("#6c5038"), 0.32)
    with s.at(0, 0.1, 0.7):
        suit = Paint("#302828")
        things.drape(
            s,
            [(-0.4, 0.5, 0.2, 0.2), (-0.6, 0.5, 0.6, 0.3), (-0.9, 0.5, 1, 0.4), (-2, 0.5, 1.1, 0.4)],
            suit,
            depth=0.02,
        )
    with s.at(0.55, 0.25, 0.3):
        skin = Paint("#b8a890", wear=0.3, hatch=1.3)
        s.ball((0, 0, 0), (0.45, 0.58, 0.42), skin, 16)
        s.tube([(-0.38, 0.05, 0), (-0.58, -0.2, 0)], [0.06, 0.09, 0.04], skin)
        s.ball((0.1, -0.02, -0.42), (0.08, 0.13, 0.04), skin)
        s.ball((-0.2, -0.42, 0), (0.3, 0.28, 0.36), LABEL)
        with s.at(y=0.32, roll=8):
            lathe(s, [(0.72, 0.03), (0.45, 0)], suit)
            lathe(s, [(0.46, 0), (0.44, 0.25), (0.3, 0.46), (0, 0.52)], suit, smooth=True)
        s.tube([(-0.22, 0.1, -0.3), (-0.75, 0.08, -0.4)], [0.1, 0.12, 0.12, 0.17], BRASS, sides=18)
    with s.at(-0.8, 0.05, -0.3):
        ring(s, 0.22, 0.05, Paint("#ffc850", glow=0.5))
        s.prism(
            [(0, 0.22), (0.17, 0.4), (0.1, 0.5), (-0.1, 0.5), (-0.17, 0.4)], -0.06, 0.06, Paint("#ff6040", glow=1.2)
        )
        wayside.burst(s, (0, 0.4, 0.1), 0.45, 9)
        with s.at(0, -0.42, 0, roll=-10, scale=5):
            traveller.fist(s, 0.006, CREAM, suit)
    return DUST.paint(
        s, Camera((0, 0, -4.3), (0, 0, 0), 35, roll=5), key((-1.6, 1.2, -2), (0, 0, 0), "#ffdca8", 2.4),
        Lamp((0.5, 0.5, 1.1), "#ff9848", 4, 1),
    ).image  # fmt: skip
