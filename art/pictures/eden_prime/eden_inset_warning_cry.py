"""Inset: a crested bird throws back its wings and screams the first alarm."""

from dataclasses import replace

import numpy as np

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_grazer as herd
from art.props import eden_plants as plants
from art.props import eden_wings as wings
from art.props.eden_air import TILTED, VIOLET, hazard, sky, sunlight
from art.props.eden_clay import Garden, Limb, melt

THROAT = (0.38, 0.42)


def bird(s: Garden) -> None:
    body = Limb(
        [(-0.62, -0.55, 0), (-0.3, -0.27, 0), (-0.02, 0.02, 0), (0.05, 0.3, 0), (0.17, 0.46, 0)],
        [0.1, 0.29, 0.28, 0.16, 0.19],
    )
    thighs = [Limb([(-0.25, -0.35, z), (-0.2, -0.62, z)], [0.13, 0.04]) for z in (-0.12, 0.1)]
    skin = melt([body, *thighs], 0.015)
    s.skin(skin, (wings.TEAL, wings.SCARLET), lambda p, n: (n[:, 0] - n[:, 1] > 0.15) & (p[:, 1] > -0.42))
    tris, normals = skin
    for i in s.rng.choice(np.flatnonzero((normals[:, 0, 2] < -0.3) & (tris[:, 0, 1] < 0.3)), 130):  # ruffled breast
        s.line(tris[i, 0] + np.array([(-0.03, 0.01, -0.03), (-0.015, -0.04, -0.03), (0.025, -0.01, -0.03)]), 1)
    s.tube([(0.27, 0.53, 0), (0.48, 0.68, 0), (0.72, 0.72, 0)], [0.095, 0.06, 0.005], wings.BEAK)
    s.tube([(0.27, 0.41, 0), (0.48, 0.35, 0), (0.66, 0.26, 0)], [0.075, 0.042, 0.005], wings.BEAK)
    s.tube([(0.3, 0.46, 0), (0.52, 0.48, 0)], [0.04, 0.008], wings.SCARLET)
    for radius, z, paint in ((0.07, -0.155, wings.NAVY), (0.045, -0.175, wings.BEAK), (0.024, -0.195, herd.CALM_EYE)):
        s.ball((0.18, 0.52, z), (radius, radius, 0.03), paint)
    for i in range(6):
        with s.at(0.14, 0.56, i * 0.01, roll=-8 + i * 19):
            wings.feather(s, 0.48 - i * 0.02, 0.04, wings.SCARLET if i % 2 else wings.BEAK)
        with s.at(-0.55, -0.48, i * 0.01, roll=98 + i * 10):
            wings.feather(s, 1.05, 0.07, wings.NAVY if i % 2 else wings.TEAL)
    for z, roll, size in ((0.25, 14, 1.05), (-0.27, 48, 1.1)):
        with s.at(-0.22, -0.05, z, roll=roll, scale=size):
            wings.wing(s, (wings.IVORY, wings.TEAL, wings.TEAL))
    for x, z in ((-0.14, -0.12), (0, 0.05)):
        s.tube([(-0.2, -0.6, z), (x, -0.82, z)], 0.024, wings.BEAK)
        for toe in (-0.09, 0, 0.09):
            s.tube([(x, -0.8, z), (x + toe, -0.84, z - 0.06), (x + toe, -0.94, z - 0.07)], [0.022, 0.01], wings.BEAK)


def picture() -> Array:
    s = Garden(2)
    bird(s)
    s.tube(
        [(-1.8, -1.2, 0), (-0.6, -0.98, 0), (0.4, -0.93, 0), (1.7, -1.1, 0.2)],
        [0.16, 0.08],
        plants.BARK,
        ridges=0.3,
        rows=40,
        sides=20,
    )
    plants.bough(s, [(1.8, -0.9, 0.5), (0.6, -1.4, 0.4), (-1.4, -1.6, 0.4)], 0.08, 0.5, 9, plants.DARK_LEAVES)
    plants.bough(s, [(-1.9, 0.9, 1), (-1, 1.7, 1), (0.8, 1.8, 1)], 0.08, 0.5, 8, plants.DARK_LEAVES)
    arc = np.linspace(-0.7, 0.85, 9)
    for radius in (0.52, 0.72, 0.92):
        path = np.column_stack([THROAT[0] + radius * np.cos(arc), THROAT[1] + radius * np.sin(arc), arc * 0])
        s.tube(path, [0.003, 0.03, 0.03, 0.003], Paint("#ff9838", glow=1.3, ink=0.5))
    air = sky(("#281c3c", "#782c3c", "#3c2438"), cloud="#2c2038")
    return hazard(
        s,
        replace(TILTED, target=(-0.05, 0.14, 0)),
        air,
        sunlight((0.7, 0.7, -0.8), "#ffd8b0", 1.5),
        Lamp((-2, 2, -1), VIOLET, 1.5, 3),
    )
