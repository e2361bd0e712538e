"""Inset: a figure stands on the open water with one arm raised, and rings spread from its feet."""

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.eden_clay import Garden
from art.props.ferry_gear import GHOST


def picture() -> Array:
    s, camera = Garden(16), Camera((0, 1.5, -5), (0, 0.85, 0), 34, -4)
    night.sea(s, camera, wave=1, swell=0.04)
    with s.at(-0.3, 0, 0):
        gear.ripples(s, (0.4, 0.75, 1.15, 1.65), 0.03, GHOST)
        with s.at(yaw=165):
            gear.passenger(s, Paint("#283448"), pose=figure.Pose(((-0.25, 0.88, 0.04), (0.42, 1.92, 0.1))))
        with s.at(0.05, 1.6, 0):
            gear.arcs(s, (0.4, 0.65, 0.9, 1.15, 1.4), -28, 24, 0.022, GHOST)
    air = night.sky(night.NIGHT, (0.4, 0.3, 0.27, "#c0e0e0"))
    return night.hazard(s, camera, air=air, mist=night.Mist(0.36, 0.07, 0.7, 8), moon=0.35)
