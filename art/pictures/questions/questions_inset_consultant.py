"""Inset: a closed folder and folded spectacles on a desk, with two chairs facing it."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import keepings, sets, ward
from art.props.answers_archive import PAPER, SOOT, WALNUT
from art.props.answers_moods import SEED
from art.props.trilogy_moods import SALLOW


def picture() -> Array:
    s = Scene(SEED)
    with s.at(y=-1.2):
        sets.room(s, sets.OCHRE, 2.8, "#383424")
        for x in (-0.75, 0.75):
            with s.at(x, 0, 1.45, yaw=x * 12, scale=2.1):
                ward.seats(s, 1)
    s.box((0, -0.06, -0.6), (4, 0.12, 2.3), WALNUT)
    s.box((0, 0.005, -0.5), (2.3, 0.02, 1.6), Paint("#385838"))
    with s.at(-0.1, 0.02, -0.45, yaw=-10):
        s.box((0.04, 0.05, 0), (1.42, 0.07, 1), PAPER)
        s.box((0, 0.1, 0), (1.45, 0.025, 1.08), Paint("#e0bc70", glow=0.15))
        s.box((-0.35, 0.115, 0.25), (0.5, 0.01, 0.22), keepings.WHITE)
        s.box((0.55, 0.115, 0), (0.07, 0.012, 1.08), keepings.RED)
        with s.at(0, 0.26, -0.25, yaw=14, pitch=40, scale=0.95):
            keepings.spectacles(s, SOOT)
    return SALLOW.paint(s, Camera((0, 2.2, -4.2), (0, 0.15, 0.2), 35), Lamp((0, 1.4, 0.6), "#f8e8a8", 1, 1.3)).image
