"""Inset: a lorry slides down the tilted car deck, trailing a broken chain."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import ferry_boat, wayside
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.ferry_gear import NAVY, YELLOW
from art.props.station import AMBER, STEEL


def picture() -> Array:
    s = Scene(23)
    gear.decking(s, 0, "#a8b0b8", 4, 0.3)
    with s.at(z=4):
        s.box((0, 0.6, 0), (14, 1.2, 0.1), NAVY)
        gear.railing(s, [(-7, 1.2, 0), (7, 1.2, 0)], 14)
    with s.at(-0.1, 0.12, 0.6, yaw=48, pitch=-5, scale=0.85):
        ferry_boat.lorry(s, AMBER)
        for side in (-1, 1):
            s.box((-2, -0.1, side * 1.3), (5, 0.01, 0.14), YELLOW)
    gear.chain(s, [(0.9, 0.65, -1.8), (0, 0.25, -2.2), (-0.8, 0.3, -2.2), (-1.3, 0.85, -2.1)], 11, 0.1, STEEL)
    wayside.burst(s, (-1.45, 1, -2.1), 0.55, 9)
    camera = Camera((0, 1.7, -8), (0.1, 1.2, 0), 38, -15)
    return night.hazard(s, camera, night.glow((2.3, 0.8, -2.4), 1.2), air=night.sky(night.FOG))
