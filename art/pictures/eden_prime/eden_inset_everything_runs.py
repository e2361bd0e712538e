"""Inset: birds and grazers come head-on out of the dust."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_wings as wings
from art.props.eden_air import omen
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(73)
    land.plain(s, Paint("#504438", ink=0))
    for x, z, yaw, pose in ((0, 0, 118, herd.GALLOP), (-1.7, 2, 130, herd.GATHER), (1.9, 2, 65, herd.GALLOP)):
        with s.at(x + 0.3, 0.1, z, yaw=yaw):
            herd.grazer(s, pose, 0.022, herd.WILD_EYE)
    land.dust(s, (0, 0.9, 7), (3, 0.9, 0.5), 90, 1.1)
    for x, y, roll in ((-1.7, 3.2, 150), (1.45, 3.3, 30), (-1.7, 1.1, 190), (1.6, 0.9, -10)):
        with s.at(x, y, -1.5, roll=roll, scale=0.6):
            wings.flier(s, (wings.IVORY, wings.TEAL, wings.SCARLET), 20)
    return omen(s, Camera((0, 0.6, -8), (0, 2, 0), 36, roll=11), low="#b83828")
