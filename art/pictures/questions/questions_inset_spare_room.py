"""Inset: a door ajar on a room stacked to the ceiling with boxes."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import house, keepings, sets
from art.props.answers_moods import SEED
from art.props.trilogy_moods import HOT


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, "#402018", 2)
    hole = (-0.7, 0.7, 0.0, 2.1)
    house.wall(s, (-5, 5, 0, 5), Paint("#682c24"), [hole])
    house.architrave(s, hole)
    with s.at(-0.7, 0, -0.05, yaw=118):
        house.door(s, w=1.1)
    for x, z in ((-0.55, 1), (0.1, 0.75), (0.7, 1.1)):
        y = 0.0
        while y < 2.3:
            w, h = s.rng.uniform((0.5, 0.36), (0.68, 0.52))
            with s.at(x + s.rng.normal(0, 0.04), y, z, yaw=s.rng.normal(0, 10)):
                keepings.carton(s, w, h, 0.5)
            y += h
    with s.at(0.55, 0, -0.25, yaw=25):
        keepings.carton(s, 0.62, 0.45, 0.5, open_=True)
    glow = Lamp((-0.2, 1.3, 0.05), "#ffc070", 3, 0.9)
    return HOT.paint(s, Camera((0.5, 1.25, -4.3), (0, 1.08, 0), 35), glow, dim=0.45, side=1).image
