"""Inset: a scythe sweeps through a thicket of thorns in one bright arc."""

import numpy as np

from art.paintkit import flora
from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array, unit
from art.paintkit.scene import Paint, Scene, spline
from art.props import traveller, wayside
from art.props.traveller import BRASS
from art.props.wayside import TEAL_LIGHT, WOOD, Dusk

CAMERA = Camera((0, 1.1, -4.4), (0, 0.95, 0), 41)
BRIAR = Paint("#34302a", wear=0.5)


def briar(s: Scene, path: Array, radius: float) -> None:
    s.tube(path, [radius, radius * 0.7], BRIAR, sides=7)
    points = spline(path, 2 * len(path))
    for i, (point, along) in enumerate(zip(points, unit(np.gradient(points, axis=0)), strict=True)):
        s.tube([point, point + np.cross(along, (0, 0, (-1) ** i)) * radius * 4], [radius, 0.002], BRIAR, sides=4)


def crescent(s: Scene, start: float, end: float, radius: float, widths: list[float], z: float, skin: Paint) -> None:
    """A band along the sweep, between two angles in degrees."""
    turn = np.radians(np.linspace(start, end, 50))
    ray = np.column_stack([np.cos(turn), 0.62 * np.sin(turn), turn * 0])
    s.surface(np.linspace(ray * radius, ray * (radius - spline(widths, 50)), 4).swapaxes(0, 1) + (0, 1.28, z), skin)


def build() -> Scene:
    s = Scene(30)
    wayside.ground(s)
    wayside.flagstones(s, 1.5, -2, 16, 0.45)
    for side in np.resize((-1, 1), 26):
        x, z = side * s.rng.uniform(0.55, 1.9), s.rng.uniform(-0.1, 1.2)
        height = 0.35 + 0.5 * abs(x) ** 2 * s.rng.uniform(0.5, 1.1)
        briar(
            s, np.linspace((x, 0, z), (x + s.rng.normal(0, 0.25), height, z), 4) + s.rng.normal(0, 0.07, (4, 3)), 0.028
        )
    for x, y, roll in ((-0.95, 1.62, 50), (-0.55, 1.35, 10), (-0.6, 2.0, 110), (-1.1, 2.15, 150)):
        with s.at(x, y, 0.2, roll=roll):
            briar(s, np.array([(-0.3, 0, 0), (0, 0.05, 0), (0.3, -0.04, 0)]), 0.022)
            for side in (-1, 1):
                with s.at(0.14 * side, roll=90 - 70 * side):
                    flora.leaf(s, 0.24, wayside.WEED, veins=0)
    for start, end, radius, width in ((155, 300, 1.42, 0.13), (170, 250, 1.2, 0.07), (185, 330, 1.56, 0.05)):
        crescent(s, start, end, radius, [0, width * 0.8, width, width * 0.6, 0], -0.3, TEAL_LIGHT)
    crescent(s, 228, 362, 1.2, [0, 0.24, 0.38, 0.4, 0.32], -0.45, Paint("#ffffff", glow=1.1, ink=1.8))
    crescent(s, 228, 362, 1.2, [0, 0.15, 0.27, 0.29, 0.24], -0.46, Paint("#b4c8cc", glow=0.75, wear=1.8, ink=1.8))
    snath = [(1.17, 1.2, -0.5), (0.7, 1.5, -0.5), (0.1, 1.95, -0.5), (-0.4, 2.6, -0.5)]
    s.tube(snath, 0.055, WOOD, ridges=0.1)
    s.tube([(1.19, 1.19, -0.5), (0.92, 1.36, -0.5)], 0.072, BRASS)
    with s.at(0.42, 1.69, -0.5, roll=143, scale=3.8):
        traveller.fist(s, 0.015)
    return s


def picture() -> Array:
    sky = Dusk("#28585c", "#c8d898", (0.4, 0.45, 0), "#f4f4c0")
    return wayside.inset(
        build(),
        CAMERA,
        wayside.outdoors(CAMERA, sky, Lamp((0.3, 2.2, -1.8), "#ffdca0", 2.4, 1.6), fill=0.15, fog="#30545c"),
        bloom=0.5,
    )
