"""Inset: a lookout in yellow oilskins stands at the rail, beside the ship's bell."""

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.eden_clay import Garden
from art.props.ferry_gear import NAVY, WHITE, YELLOW


def picture() -> Array:
    s, camera = Garden(8), Camera((0.3, 3.45, -2.7), (0.1, 3.3, 0), 36)
    night.sea(s, camera, (14, 200, 9, "#f8ecc0"), tints=night.CALM)
    with s.at(y=2):
        gear.railing(s, [(-2.1, 0, 0.45), (2.1, 0, 0.45)], 8, 0.022)
        with s.at(-0.25, 0, 0, yaw=62):
            gear.passenger(s, YELLOW, "sou'wester", figure.Pose(((-0.3, 1.0, 0.2), (0.06, 1.55, 0.3)), nod=-3))
            s.tube([(0.03, 1.66, 0.1), (0.05, 1.69, 0.66)], [0.02, 0.03, 0.045], NAVY)
        s.tube([(1.05, 0, 0.45), (1.05, 1.7, 0.45), (0.95, 1.95, 0.45), (0.72, 1.92, 0.45)], 0.025, WHITE)
        with s.at(0.72, 1.9, 0.45, scale=0.32):
            gear.bell(s)
            gear.rope(s, [(0.1, -1.1, 0), (0.14, -1.9, 0)], 0.05)
    air = night.sky(("#143c58", "#28788c", "#a4d4bc", "#a4d4bc", "#a4d4bc"), stars=40)
    return night.reward(s, camera, air=air)
