"""Inset: a fire basket blazes on a crag, and a wrecker waits beside it with a hook."""

import numpy as np

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle, ring
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import wayside
from art.props.eden_clay import Garden
from art.props.ferry_gear import RUST
from art.props.station import AMBER, SOOT


def picture() -> Array:
    s, camera = Garden(31), Camera((0, 2.6, -8), (0, 3.7, 0), 36, 7)
    night.sea(s, camera, tints=night.INKY)
    for x, z, radius, height, tip in (
        (0, 0.4, 2.4, 2.2, 0.55),
        (-2.1, -0.5, 1, 2.4, 0.02),
        (2.3, -0.3, 0.9, 1.9, 0.02),
    ):
        with s.at(x, 0, z):
            gear.crag(s, radius, height, tip=tip)
    with s.at(-0.45, 2.1, 0, roll=4):
        for x, z in circle(0.55, 3):
            s.tube([(x, 0, z), (0, 1.3, 0)], 0.06, RUST)
        for x, z in circle(1, 11):
            s.tube([(0, 1.2, 0), (x * 0.5, 1.4, z * 0.5), (x * 0.68, 2.05, z * 0.68)], 0.035, SOOT, sides=5)
        with s.at(y=1.85, pitch=90):
            ring(s, 0.64, 0.04, SOOT)
        for size, z, tint in ((1, 0.2, "#e84818"), (0.75, -0.05, "#ff9828"), (0.45, -0.3, "#ffe890")):
            for x in np.linspace(-0.4, 0.4, 5) * size:
                h = size * s.rng.uniform(1.7, 2.3) * (1 - abs(x))
                flame = [
                    (x * 0.5, 1.4, z),
                    (x * 1.2, 1.4 + h * 0.4, z),
                    (x + 0.02, 1.4 + h * 0.7, z),
                    (x + 0.3 * size, 1.4 + h, z),
                ]
                s.tube(flame, np.array([0.12, 0.24, 0.12, 0.005]) * size, Paint(tint, glow=1.1, ink=0.2), squash=0.5)
    wayside.motes(s, (0.3, 5.2, 0), (0.6, 0.4, 0.1), 26, AMBER, 0.035)
    with s.at(1, 2.15, 0, yaw=215):
        gear.passenger(s, SOOT, "sou'wester", figure.READ)
    s.tube([(0.8, 2.1, -0.3), (0.8, 4.3, -0.3)], 0.025, SOOT)
    with s.at(0.94, 4.3, -0.3):
        ring(s, 0.14, 0.028, SOOT, -40, 180)
    air = night.sky(night.BLACK, (0.46, 0.36, 0.42, "#98586c"))
    return night.hazard(s, camera, night.glow((-0.4, 3.3, -1.2), 1.5), air=air, fog="#383458", moon=0.5)
