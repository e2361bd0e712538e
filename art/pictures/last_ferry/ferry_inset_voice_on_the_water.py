"""Inset: a figure with a suitcase stands on the open water, calling."""

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import belongings
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.eden_clay import Garden
from art.props.ferry_gear import GHOST, TEAK


def picture() -> Array:
    s, camera = Garden(16), Camera((0, 1.5, -5), (0, 0.95, 0), 31, -4)
    night.sea(s, camera, wave=1, swell=0.04)
    with s.at(-0.3, 0, 0):
        gear.ripples(s, (0.4, 0.75, 1.15, 1.65), 0.03, GHOST)
        with s.at(yaw=140):
            gear.passenger(s, Paint("#283448"), pose=figure.Pose(((-0.25, 0.88, 0.04), (0.07, 1.52, 0.17))))
        with s.at(0.3, 0.28, 0.1):
            belongings.case(s, 0.55, 0.4, 0.16, TEAK)
        with s.at(0.05, 1.6, 0):
            gear.arcs(s, (0.4, 0.65, 0.9, 1.15, 1.4), -28, 24, 0.03, GHOST)
    air = night.sky(night.NIGHT, (0.4, 0.3, 0.34, "#d0f0ec"))
    return night.hazard(s, camera, air=air, mist=night.Mist(0.36, 0.07, 0.7, 8), moon=0.5)
