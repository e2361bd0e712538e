"""Inset: the ferry sits heeled over on a long back of ribbed sand."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import ferry_boat
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.eden_clay import Garden
from art.props.station import SIGNAL, SOOT


def picture() -> Array:
    s, camera = Garden(18), Camera((0, 8, -40), (0, 4.2, 0), 36, -4)
    night.sea(s, camera, wave=3)
    x, z = np.meshgrid(np.linspace(-22, 24, 120), np.linspace(-22, 8, 220))
    back = 1.9 - 2.2 * (((x - 3) / 17) ** 2 + ((z + 6 + 0.3 * x + np.sin(x / 3)) / 9.5) ** 2)
    ribs = 0.3 * abs(np.sin(z * 1.9 + x * 0.5 + np.sin(x * 0.7)))
    s.surface(np.stack([x, (back + ribs).clip(-2), z], -1), Paint("#e8b868", wear=0.6))
    with s.at(-1.2, 1.6, -4, yaw=38, roll=13, pitch=-9, scale=0.82):
        ferry_boat.ferry(s)
    gear.surf(s, [(-13, 0, -3), (-8, 0, -9.5), (2, 0, -15.5), (12, 0, -16)], 0.32, 110)
    with s.at(8, 1, -11, roll=-12):
        s.tube([(0, 0, 0), (0, 4, 0)], 0.13, SOOT)
        s.prism([(-0.9, 3.6), (0.9, 3.6), (0, 5.1)], -0.2, 0, SIGNAL)
    return night.hazard(s, camera, air=night.sky(night.FOG), mist=night.Mist(0.36, 0.08, 0.6, 60))
