"""Inset: a chair drawn close to a hospital bed, with the lamp on."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import house, sets, ward
from art.props.answers_moods import SEED
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    sets.bright(s, 1.3)
    with s.at(0.45, 0, 0.6, scale=1.15):
        ward.bed(s, Paint("#78b8c8"))
    s.box((-1.1, 0.45, 0.8), (0.55, 0.9, 0.5), ward.ENAMEL)
    with s.at(-1.05, 0.9, 0.75, scale=0.85):
        things.lamp(s, Paint("#f8b858", glow=1.2, core="#ffe8b0"))
    with s.at(-0.15, 0, -0.4, yaw=-140, scale=1.3):
        house.chair(s, Paint("#b86830"))
    lamp = Lamp((-0.9, 1.4, 0.3), "#ffc870", 3, 0.9)
    return KIND.paint(s, Camera((0.3, 1.9, -4.2), (-0.1, 0.85, 0), 35), lamp, dim=0.75).image
