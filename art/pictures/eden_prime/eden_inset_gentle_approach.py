"""Inset: a grazer lowers its muzzle to an open, waiting hand."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props.eden_air import FRONT, Sun, motes, reward, sky, sunlight
from art.props.eden_body import hand
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(13)
    bowing = herd.Pose(((1.1, 2.15, 0), (1.55, 2.62, 0), (2.0, 2.55, 0)), -38, 8, 15)
    with s.at(-0.28, 0.3, 0, yaw=4, scale=1.7), s.at(-2, -2.55, 0):
        herd.grazer(s, bowing, 0.012)
    with s.at(0.98, -0.62, -0.2, scale=(-0.9, 0.9, 0.9)), s.at(roll=6, pitch=-22):
        hand(s, 14, 38)
    land.hills(s, -4.6, 18, Paint("#488470"))
    plants.blooms(s, land.scatter(s, 22, (-1.7, 1.7), (0.5, 1.5), -1.75), 0.14)
    motes(s, (0.5, 0, 0), (0.5, 0.5, 0.2), 16)
    air = sky(("#28686c", "#60a498", "#e8d898"), [Sun(0.76, 0.36, 0.085)], "#80b8a8")
    return reward(s, FRONT, air, sunlight((0.7, 0.8, -0.7), "#fff0c8", 1.4), far=70)
