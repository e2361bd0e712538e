"""Inset: the bow and its one lamp point into a violet dark."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, spline
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import traveller
from art.props.eden_clay import Garden
from art.props.ferry_gear import WHITE


def picture() -> Array:
    s, camera = Garden(28), Camera((0, 4.1, -3.4), (0, 3.3, 2), 44, 6)
    night.sea(s, camera, tints=night.INKY, span=38)
    edge = np.array([(2.7, 2, -1.5), (1.7, 2, 0.6), (0.7, 2, 2.2), (0, 2, 3)])
    rim = spline(edge, 19)
    s.surface(np.stack([rim, rim * (-1, 1, 1)]), Paint("#a08058", wear=1.4))
    for side in (-1, 1):
        gear.railing(s, edge * (side, 1, 1), 7, 0.035)
        s.tube(edge * (side, 1, 1), 0.08, WHITE)
        for x, _, z in rim[::2]:
            s.line([(side * x, 2.01, -2), (side * x, 2.01, z)], 1.3)
    s.tube([(-0.5, 2, 1.4), (-0.5, 4.4, 1.4), (-0.3, 4.85, 1.4), (0.25, 4.75, 1.4)], 0.045, WHITE)
    with s.at(0.3, 3.75, 1.4, roll=6, scale=1.35):
        traveller.lantern(s)
    air = night.sky(night.BLACK, (0.56, 0.38, 0.33, "#8068b0"))
    mist = night.Mist(0.35, 0.07, 0.6, 12, "#8878b8")
    return night.hazard(s, camera, night.glow((0.2, 3.1, 0.7), 1.5), air=air, fog="#302c50", moon=0.6, mist=mist)
