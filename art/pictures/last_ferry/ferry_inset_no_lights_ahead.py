"""Inset: the bow and its one lamp point into a violet dark."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.shapes import lathe
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import traveller
from art.props.eden_clay import Garden
from art.props.ferry_gear import NAVY, RED, WHITE


def picture() -> Array:
    s, camera = Garden(28), Camera((0, 4.3, -4.4), (0, 3, 2), 44, 6)
    night.sea(s, camera, tints=night.INKY, span=38)
    with s.at(0, 0, -3.2, yaw=-90):
        edge = gear.hull(s, 12, 5.4, ((1.9, NAVY), (2.1, WHITE)), 0.05)
        for side in (-1, 1):
            gear.railing(s, edge[30:] * (1, 1, side), 15, 0.032)
        for x, y, z in edge[32:56:2]:
            s.line([(0, y - 0.16, z * 0.95), (x * 0.97, y - 0.16, z * 0.95)], 0.8)
            s.line([(0, y - 0.16, -z * 0.95), (x * 0.97, y - 0.16, -z * 0.95)], 0.8)
    s.tube([(0, 2, 2.7), (0, 4.7, 2.7)], 0.045, WHITE)
    s.tube([(0, 4.6, 2.7), (0.4, 4.7, 2.6)], 0.03, WHITE)
    with s.at(0.4, 4.12, 2.6, scale=0.8):
        traveller.lantern(s)
    with s.at(0, 1.96, 0.9):
        lathe(s, [(0.36, 0), (0.2, 0.15), (0.2, 0.4), (0.34, 0.5), (0, 0.58)], RED)
        gear.coil(s, 0.36, 0.62, 0.045)
    air = night.sky(night.BLACK, (0.54, 0.3, 0.3, "#605090"))
    return night.hazard(
        s,
        camera,
        night.glow((0.2, 3.5, 1.6), 1.7),
        air=air,
        fog="#302c50",
        moon=0.5,
        mist=night.Mist(0.3, 0.06, 0.45, 12, "#8878b8"),
    )
