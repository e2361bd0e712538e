"""Inset: a lit vending machine, with one packet stuck on its coil."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle
from art.props import answers_things as things
from art.props import sets, ward
from art.props.answers_archive import IRON
from art.props.answers_moods import SEED
from art.props.trilogy_moods import ASH


def picture() -> Array:
    s = Scene(SEED)
    sets.hospital(s, 0.8)
    with s.at(scale=(1.45, 1.08, 1)):
        ward.vending_machine(s)
    with s.at(-0.12, 1.02, -0.09, roll=-28):
        s.box((0, 0, 0), (0.3, 0.38, 0.06), Paint("#e83820", glow=0.7, ink=1.5), 0.03)
        s.flat(circle(0.09), Paint("#ffd860", glow=0.8), -0.035)
    things.coil(s, [(-0.22, 1.2, 0), (-0.22, 1.2, -0.15)], 0.09, 2, 0.012, IRON)
    glow = Lamp((-0.2, 0.9, -0.7), "#b0ffd0", 1.6, 0.9)
    return ASH.paint(s, Camera((1.2, 1.3, -4), (0, 1.05, 0), 35), glow, dim=0.45).image
