"""Inset: the visitor lies among flowers, one knee up, under a straw hat."""

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import lathe
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props import eden_wings as wings
from art.props.eden_air import reward, sky, sunlight
from art.props.eden_clay import Garden

LYING = figure.Pose(((-0.14, 1.72, -0.05), (0.14, 1.72, -0.05)), ((-0.1, 0.5, -0.02), (0.14, 0.09, 0.02)))


def picture() -> Array:
    s = Garden(79)
    land.meadow(s, "#709c58", 0.13)
    with s.at(1.15, 0.2, -0.4, yaw=-78, scale=1.3):
        with s.at(roll=180), s.at(pitch=90):
            figure.person(s, LYING, Paint("#f0e4c8"), Paint("#3c7088"))
        with s.at(0, 0.1, 1.7, pitch=-14):
            lathe(s, [(0.27, 0), (0.13, 0.02), (0.11, 0.12), (0, 0.14)], Paint("#f0c860"))
            lathe(s, [(0.135, 0.02), (0.128, 0.06)], wings.SCARLET)
    for z in (-2.3, 0.7):
        plants.blooms(s, land.scatter(s, 16, (-1.6, 1.6), (z, z + 0.8)), 0.09)
    air = sky(("#58a0a0", *("#f0dc98",) * 3))
    return reward(s, Camera((0, 1.15, -6), (0, 0.45, 0), 28), air, sunlight((-0.5, 1, -0.6), "#fff0c8", 1.4), far=90)
