"""Eden Prime backdrop: a river valley between terraced cliffs, under one ordinary sun."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import Style, paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, step
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props import eden_wings as wings
from art.props.eden_air import Sun, sky, sunlight
from art.props.eden_clay import Garden, spot

SEED = 21
CAMERA = Camera((0, 3.6, 0), (0, 2.2, 40), 42)
STYLE = Style(
    (1536, 1024), 1.5, "#f4e8cc", "#cce0e0", line=1.7, hatch=0.75, grit=0.6, chroma=0.85, bloom=0.45, vignette=0.2
)
SUN = Sun(0.41, 0.13, 0.04)
FRUITS = (
    (0.05, 0.24, 0.2),
    (0.135, 0.17, 0.17),
    (0.235, 0.125, 0.13),
    (0.95, 0.27, 0.2),
    (0.87, 0.165, 0.16),
)  # u, v, radius


def place(u: float, v: float, depth: float) -> Array:
    return spot(CAMERA, u, v, depth, 1.5)


def bank_height(x: Array, z: Array) -> Array:
    """Ground level; the river is wherever this is below zero."""
    middle = 2.2 * np.sin(z / 8.5 - 1.4) * step(5, 25, z)
    shore = abs(x - middle) - 2.7 - 0.3 * np.sin(z * 0.9 + x) - 7 * np.exp(-(((z - 52) / 9) ** 2))
    return np.asarray(0.45 * np.tanh(shore * 0.9))


def meadow(s: Garden) -> None:
    land.plain(s, land.WATER)
    z, x = np.meshgrid(np.geomspace(5, 240, 130), np.linspace(-1, 1, 150), indexing="ij")
    x = x * (z * 0.7 + 3)
    s.surface(np.stack([x, bank_height(x, z), z], -1), land.TURF)

    def on_land(count: int, far: float, low: float = 0.15, high: float = 1) -> Array:
        z = 7 + (far - 7) * s.rng.random(count) ** 1.6
        x = s.rng.uniform(-0.62, 0.62, count) * z
        y = bank_height(x, z)
        return np.column_stack([x, y, z])[(y > low) & (y < high)]

    for green in plants.GREENS:
        plants.grass(s, on_land(420, 40), 0.3, green)
        plants.grass(s, on_land(260, 30, 0, 0.2), 0.7, green)
    plants.blooms(s, on_land(260, 18), 0.1)
    for point in on_land(420, 45, -0.15, 0.12):
        land.boulder(s, point, s.rng.uniform(0.2, 0.55) * np.array((1.3, 0.7, 1)))
    for x0, _, z0 in on_land(260, 20, -0.42, -0.2):
        plants.lily_pad(s, x0, z0, s.rng.uniform(0.15, 0.32))
    for i, point in enumerate(on_land(70, 60, 0.44)):
        if abs(point[0]) > 0.36 * point[2] > 6:
            plants.foliage(s, point, (1.3, 0.9, 1), [*plants.GREENS, plants.BLOSSOM[0]][i % 5], 0.14, 400)
    for x0, z0, size in (
        (-4.6, 8.2, 2.2),
        (-3.4, 7.6, 1.3),
        (4.7, 8.4, 2.3),
        (3.5, 7.7, 1.2),
        (-6.6, 11.5, 2),
        (6.8, 12, 2),
    ):
        with s.at(x0, 0.3, z0):
            plants.fern(s, size, plants.GREENS[1], 11)


def build() -> Garden:
    """Everything that the overlay keeps in place; it splits the fruit itself."""
    s = Garden(SEED)
    x: float
    z: float
    radius: float
    for x, z, radius, tiers, fall in (
        (-29, 52, 16, 5, -38), (31, 56, 17, 5, 42), (-21, 92, 13, 4, -25), (22, 105, 13, 5, 20), (-2, 150, 14, 4, 0),
    ):  # fmt: skip
        land.cliff(s, x, z, radius, tiers, fall)
    for x, height in ((-45, 40), (-18, 27), (20, 33), (52, 44)):
        land.boulder(s, (x, 0, 215), (27, height, 15), plants.GREENS[3])
    meadow(s)
    for x, z, yaw, size, pose in (
        (-4.3, 17, -8, 1.45, herd.STAND), (-3.6, 14.2, 10, 0.8, herd.DRINK), (5.9, 21, 188, 1.6, herd.BROWSE),
        (6.3, 33, 170, 1.3, herd.STAND), (-4.5, 38, 0, 1.3, herd.STAND), (-14, 33, 170, 1.0, herd.DRINK),
    ):  # fmt: skip
        with s.at(x, 0.35, z, yaw=yaw, scale=size):
            herd.grazer(s, pose, 0.025)
    for path in (
        ((-0.05, 0.2), (0.06, 0.08), (0.18, 0.04), (0.3, 0.02)), ((-0.03, 0.0), (0.0, 0.2), (0.01, 0.36)),
        ((1.05, 0.2), (0.95, 0.09), (0.86, 0.04), (0.76, 0.0)), ((1.03, 0.0), (1.0, 0.2), (1.0, 0.38)),
    ):  # fmt: skip
        plants.bough(s, [place(u, v, 7.3) for u, v in path], 0.17, 0.42, 11)
    for u, v, radius in FRUITS:
        s.tube([place(u + 0.006, v - 0.13, 7.1), place(u, v, 6.7) + (0, radius, 0)], 0.014, plants.BARK)
    for u, v in ((0.5, 0.17), (0.535, 0.2), (0.56, 0.155)):
        with s.at(*place(u, v, 30), roll=25, pitch=-15, scale=0.45):
            wings.flier(s, (wings.IVORY,) * 3, 10)
    return s


def picture() -> Array:
    s = build()
    for u, v, radius in FRUITS:
        with s.at(*place(u, v, 6.7)):
            plants.fruit(s, radius)
    light = Lighting(
        (sunlight((-0.8, 1, -0.12), "#fff0c8", 1.55, (0, 0, 40), 48), Lamp((4, 6, -8), "#e8f0dc", 0.42, 32)),
        ambient="#5c747c", fog="#c4dcd0", fog_range=(30, 300), occlusion=0.6,
        sky=sky(("#64acc0", "#b0d8d0", "#f8ecc0", "#f8ecc0", "#f8ecc0"), [SUN], "#fcf4e0", 900),
    )  # fmt: skip
    return paint(s, CAMERA, light, STYLE, SEED).image
