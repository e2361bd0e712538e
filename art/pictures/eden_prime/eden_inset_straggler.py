"""Inset: one calf, left behind, looks round while the herd runs on."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props.eden_air import LOW, Sun, omen
from art.props.eden_clay import Garden

CALF = herd.Pose(((0.85, 1.9, 0), (0.95, 2.15, 0), (0.98, 2.35, -0.05)), -10, 118, 10, horned=False)


def picture() -> Array:
    s = Garden(74)
    land.meadow(s, "#605840")
    with s.at(0.3, 0, -0.6, yaw=160, scale=(0.46, 0.56, -0.8)):
        herd.grazer(s, CALF, 0.018, herd.WILD_EYE)
    for x, z, pose in (
        (-1.3, 5.5, herd.GALLOP),
        (2.0, 7, herd.GATHER),
        (-2.5, 7.5, herd.GALLOP),
        (-1.6, 10, herd.GATHER),
    ):
        with s.at(x, 0, z, yaw=180, scale=0.32):
            herd.grazer(s, pose, 0.06, None)
    land.dust(s, (1.6, 0.2, 14), (1.2, 0.2, 0.5), 24, 0.45)
    camera = replace(LOW, eye=(0, 0.55, -5.4), target=(0, 0.9, 0))
    return omen(s, camera, sun=Sun(0.45, 0.42, 0.27, "#ffc880", 1), low="#d86838")
