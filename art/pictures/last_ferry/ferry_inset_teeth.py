"""Inset: a jaw of pale, curved rocks stands out of the surf, against a red sky."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.eden_clay import Garden


def picture() -> Array:
    s, camera = Garden(33), Camera((0, 2.2, -8), (0, 1.45, 0), 37, 7)
    night.sea(s, camera, (0, 30, 3, "#d85868"), tints=night.INKY, wave=1.1)
    bone = Paint("#e8e4dc", wear=1.3)
    for x, z, radius, height in (
        (-1.9, -0.4, 0.68, 3.3), (1.95, -0.2, 0.7, 3.5), (-1.3, 1.5, 0.55, 2.6), (1.35, 1.7, 0.55, 2.4),
        (-0.45, 2.4, 0.5, 2.1), (0.5, 2.6, 0.48, 1.9),
        (-1, -1.6, 0.42, 1.4), (-0.15, -1.9, 0.36, 0.95), (0.8, -1.7, 0.42, 1.3),
    ):  # fmt: skip
        with s.at(x, 0, z):
            gear.crag(s, radius, height, -x * height * 0.12, bone)
            gear.crag(s, radius * 1.3, height * 0.2, tip=0.6)
        gear.surf(
            s, [(x - radius * 1.3, 0, z - 0.3), (x, 0, z - radius * 1.4), (x + radius * 1.3, 0, z - 0.3)], 0.09, 24
        )
    air = night.sky(night.BLACK, (0.5, 0.42, 0.36, "#b04060"))
    return night.hazard(s, camera, night.glow((0, 0.8, 0.3), 1.1, "#ff4050"), air=air, fog="#483050", moon=1.2)
