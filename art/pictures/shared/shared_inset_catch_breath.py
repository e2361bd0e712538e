"""Inset: the traveller sits against a milestone by a small fire, under the moon."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import traveller, wayside
from art.props.traveller import LEATHER, Stance
from art.props.wayside import GOLD_LIGHT, Dusk

CAMERA = Camera((0.2, 0.55, -3.6), (0, 0.52, 0), 32)
REST = Stance((-0.38, 0.16), -6, ((0.06, 0.58), (0.1, 0.62)), ((0.36, 0.1), (0.14, 0.1)), (-35, 0), -8, (-0.12, -0.42))


def fire(s: Scene) -> None:
    for yaw in range(0, 360, 45):
        with s.at(yaw=yaw):
            wayside.rock(s, 0.22, 0.03, 0, 0.08)
            s.tube([(0.19, 0.02, 0.05), (0.02, 0.13, 0)], 0.02, LEATHER, ridges=0.2)
    for i, (tint, size) in enumerate((("#e85c18", 1), ("#ffa030", 0.75), ("#ffe498", 0.45))):
        for x in (-0.08, 0.07, -0.03, 0.02):
            height = size * (0.5 - 2.6 * abs(x))
            tongue = [(x * size + s.rng.normal(0, 0.03) * t, 0.05 + height * t, -0.05 * i) for t in (0, 0.35, 0.7, 1)]
            s.tube(tongue, np.array([0.04, 0.065, 0.03, 0.002]) * size, Paint(tint, glow=1.3, ink=0.4), squash=0.3)
    wayside.motes(s, (0, 0.6, 0), (0.08, 0.18, 0.05), 18, GOLD_LIGHT, 0.008)


def build() -> Scene:
    s = Scene(25)
    wayside.ground(s)
    with s.at(-0.72, 0, 0, yaw=-55, roll=4, scale=0.92):
        wayside.milestone(s)
    traveller.traveller(s, REST)
    s.tube([(0.16, 0.56, -0.22), (0.16, 0.68, -0.22)], [0.042, 0.05], Paint("#d8d8c8", shine=0.6))
    for x in (0.145, 0.18):
        steam = [(x + 0.02 * np.sin(3.5 * i), 0.7 + 0.06 * i, -0.22) for i in range(6)]
        wayside.streak(s, steam, 0.006, Paint("#ffffff", glow=1, ink=0.3))
    with s.at(0.74, 0, 0.35):
        fire(s)
    wayside.motes(s, (0, 8, 30), (6, 2.5, 0), 50, Paint("#e0fff8", glow=1.3, ink=0), 0.05)
    return s


def picture() -> Array:
    sky = Dusk("#183c4c", "#5c9c9c", (0.33, 0.36, 0.2), "#c8ece0", 0.1, 0.4)
    lamps = (Lamp((0.55, 0.45, -0.3), "#ffb858", 5, 0.8), wayside.sunlight((-2, 4, 5), 0.7, colour="#b0e8e8"))
    return wayside.inset(build(), CAMERA, wayside.outdoors(CAMERA, sky, *lamps, fill=0.35, fog="#3c6c74"))
