"""Inset: an orange lifejacket floats upright, with its tapes tied in a bow."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import ring
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.eden_clay import Garden, Limb, melt
from art.props.ferry_gear import ORANGE, WHITE
from art.props.station import AMBER


def picture() -> Array:
    s, camera = Garden(22), Camera((0, 2.2, -4.6), (0, 0.45, 0), 33, 7)
    night.sea(s, camera, wave=0.8, swell=0.04, span=40)
    gear.surf(s, [(-1, 0, 0.1), (-0.7, 0, -0.35), (0.7, 0, -0.2), (1, 0, 0.3)], 0.06, 50)
    gear.ripples(s, (1.15, 1.5, 1.95), 0.028)
    with s.at(0, -0.22, 0, pitch=26, yaw=-12):
        with s.at(0, 1.42, 0.22, pitch=52):
            ring(s, 0.5, 0.2, ORANGE, -35, 215)
        s.box((0, 0.6, 0.55), (1.3, 1.4, 0.15), Paint("#803818"))
        for side in (-1, 1):
            panel = [
                Limb([(side * x, -0.1, -0.1), (side * x, top, -0.1)], 0.25, 0.03)
                for x, top in ((0.28, 0.85), (0.45, 1.15), (0.68, 0.8))
            ]
            s.skin(melt(panel, 0.035), [ORANGE])
            s.box((side * 0.46, 1.02, -0.35), (0.26, 0.18, 0.03), Paint("#e8f0f4", glow=0.7))
            s.tube(
                [(0, 0.55, -0.38), (side * 0.7, 0.55, -0.36), (side * 0.95, 0.55, -0.05), (side * 0.7, 0.55, 0.5)],
                0.045,
                WHITE,
            )
            s.tube(
                [(0, 0.55, -0.44), (side * 0.25, 0.78, -0.44), (side * 0.42, 0.68, -0.44), (0, 0.55, -0.46)],
                0.035,
                WHITE,
            )
            s.tube([(0, 0.55, -0.44), (side * 0.15, 0.35, -0.46), (side * 0.35, 0.15, -0.6)], 0.035, WHITE)
        s.ball((0, 0.55, -0.46), 0.075, WHITE)
        s.ball((0.72, 1.25, -0.2), 0.09, AMBER)
    return night.hazard(s, camera, air=night.sky(night.NIGHT), mist=night.Mist(0.05, 0.12, 0.5, 8))
