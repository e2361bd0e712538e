"""Inset: a red bell buoy leans on the swell, ringing."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.eden_clay import Garden
from art.props.station import PANE


def picture() -> Array:
    s, camera = Garden(12), Camera((0, 1.7, -6.4), (0, 1.45, 0), 38, 4)
    night.sea(s, camera, (0.5, -1, 0.35, "#f05040"), wave=1.1)
    with s.at(-0.3, 0, 0, roll=-15, yaw=8):
        gear.buoy(s, Paint("#ff3828", glow=1.4, core="#ffc090"))
    with s.at(0.1, 1.6, 0):
        for start in (-35, 135):
            gear.arcs(s, (1.15, 1.45, 1.75), start, start + 50, 0.03, PANE)
    gear.surf(s, [(-1.5, 0, 0), (-0.9, 0, -1), (0.4, 0, -1), (0.9, 0, 0)], 0.1)
    air = night.sky(night.FOG, (0.6, 0.17, 0.17, "#d86858"))
    return night.hazard(
        s, camera, night.glow((0.3, 1.5, -1.2), 0.9), air=air, fog="#8ca0b4", mist=night.Mist(0.5, 0.09, 0.9, 9)
    )
