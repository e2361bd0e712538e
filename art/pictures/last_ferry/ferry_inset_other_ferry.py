"""Inset: the ferry's twin looms out of the fog, empty, with a cold light in every window."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.props import ferry_boat
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.eden_clay import Garden
from art.props.ferry_gear import GHOST


def picture() -> Array:
    s, camera = Garden(17), Camera((0, 5, -34), (0, 5.2, 0), 36, 6)
    night.sea(s, camera, *((x, -7, 1, night.COLD) for x in (-4, 0, 4)), tints=night.INKY, wave=2)
    with s.at(2, 0, 3, yaw=122):
        ferry_boat.ferry(s, GHOST, GHOST, aboard=False)
        gear.surf(s, [(7, 0, 3.8), (12.5, 0, 0.8), (11, 0, -2)], 0.3)
    air = night.sky(("#141c2c", "#28384c", "#485c70"), (0.55, 0.42, 0.46, "#b0dcd8"))
    return night.hazard(
        s, camera, night.glow((2, 7, -6), 5, night.COLD, 1), air=air, mist=night.Mist(0.66, 0.1, 0.8, 33), moon=0.7
    )
