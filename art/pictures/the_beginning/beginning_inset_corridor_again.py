"""Inset: the hospital corridor, empty at night, with one door lit."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import house, sets, ward
from art.props.answers_archive import SOOT
from art.props.answers_moods import SEED
from art.props.trilogy_moods import ASH


def picture() -> Array:
    s = Scene(SEED)
    sets.lino(s, "#607068", far=9)
    for side in (-1, 1):
        with s.at(side * 1.2, yaw=side * 90, scale=(-side, 1, 1)):
            house.wall(s, (-3, 8, 0, 2.7), Paint(sets.GREEN))
            s.box((2.5, 0.95, -0.05), (11, 0.08, 0.05), ward.VENEER)
            for x in (-0.8, 1.6):
                with s.at(x, 0, -0.07):
                    ward.door(s, SOOT)
    s.box((0, 2.7, 2), (3, 0.05, 12), Paint("#405048"))
    for z in (-0.5, 1.5):
        with s.at(0, 2.66, z):
            ward.strip_light(s, ward.CHROME)
    with s.at(z=3.6):
        house.wall(s, (-2, 2, 0, 3), Paint(sets.GREEN))
        house.architrave(s, (-0.55, 0.55, 0, 2.1), ward.DADO)
        s.rect(-0.55, 0, 1.1, 2.1, Paint("#f8c060", glow=1.1), -0.01)
        s.rect(-0.3, 0, 0.85, 1.9, Paint("#ffe4a0", glow=1.2, ink=0), -0.015)
        with s.at(-0.55, 0, -0.05, yaw=62):
            ward.door(s, SOOT)
    spill = Lamp((0.1, 1.3, 3.1), "#ffc870", 5, 1.6)
    return ASH.paint(
        s, Camera((-0.3, 1.3, -3.6), (0, 1.0, 3), 38), spill, Lamp((0, 2, -1), "#c0f0d0", 0.8, 2), dim=0.1
    ).image
