"""Inset: the traveller and a dog, in step along the road."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import traveller, wayside
from art.props.families import STRIDE
from art.props.traveller import BACKLIT, Stance

MARCH = Stance((0, 0.92), 8, ((-0.3, 0.95), (0.36, 1.1)), ((0.38, 0.12), (-0.4, 0.18)), (-15, 35), 0, (-0.7, 0.12))


def dog(s: Scene) -> None:
    coat = Paint("#543420", wear=0.6)
    s.tube([(-0.38, 0.52, 0), (0, 0.5, 0), (0.3, 0.54, 0)], [0.1, 0.125, 0.11, 0.16, 0.13], coat)
    s.tube([(0.22, 0.52, 0), (0.4, 0.78, 0)], [0.13, 0.08], coat)
    s.tube([(0.33, 0.82, 0), (0.66, 0.78, 0)], [0.06, 0.1, 0.055, 0.035], coat)
    s.tube([(0.39, 0.86, -0.04), (0.33, 1.03, -0.04)], [0.055, 0.005], coat)
    s.tube([(0.33, 0.67, 0), (0.355, 0.71, 0)], 0.11, traveller.SCARF)
    s.tube([(-0.36, 0.56, 0), (-0.52, 0.68, 0), (-0.54, 0.9, 0)], [0.04, 0.045, 0.01], coat)
    for root, knee, paw in ((0.24, 0.42, 0.55), (0.2, 0.14, 0), (-0.3, -0.22, -0.15), (-0.32, -0.5, -0.64)):
        s.tube([(root, 0.52, 0), (knee, 0.27, 0), (paw, 0.04, 0)], [0.09, 0.04, 0.03], coat)
        s.ball((paw + 0.02, 0.04, 0), (0.06, 0.03, 0.04), coat)


def picture() -> Array:
    s = Scene(116)
    STRIDE.land(s)
    with s.at(yaw=90):
        wayside.flagstones(s, 2.4, -4, 4)
    with s.at(-0.6, 0.03, 0.2):
        traveller.traveller(s, MARCH, BACKLIT)
    with s.at(0.52, 0.03, -0.3):
        dog(s)
    return STRIDE.paint(s, Camera((0, 0.3, -4.4), (0, 0.92, 0), 35), sun=(0.7, 0.55, 0))
