"""Inset: a white wader stands on one leg in water that it has not disturbed."""

from dataclasses import replace

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props import eden_wings as wings
from art.props.eden_air import GOLD, Sun, reward, sky, sunlight
from art.props.eden_clay import Garden, Limb, melt

CAMERA = Camera((0, 0.9, -8), (0, 1.12, 0), 23)


def wader(s: Garden) -> None:
    neck = [(0.1, 1.02, 0), (0.36, 1.2, 0), (0.3, 1.42, 0), (0.17, 1.6, 0), (0.25, 1.78, 0), (0.36, 1.78, 0)]
    limbs = [
        Limb([(-0.6, 0.72, 0), (-0.25, 0.92, 0), (0.1, 1.04, 0)], [0.05, 0.23, 0.2]),
        Limb(neck, [0.15, 0.085, 0.058, 0.052, 0.075, 0.065], 0.08),
        Limb([(-0.12, 0.85, 0), (-0.12, 0.6, 0)], [0.1, 0.025]),
    ]
    white = replace(wings.IVORY, glow=0.25, hatch=0.5)
    s.skin(melt(limbs, 0.012), [white])
    for row in range(4):
        for i in range(5):
            with s.at(
                -0.25 + row * 0.12 - i * 0.01, 0.99 + row * 0.05 - i * 0.05, -0.22 - row * 0.012, roll=122 - i * 4
            ):
                wings.feather(s, 0.62 - row * 0.1, 0.045, white if row else wings.TEAL)
    s.tube([(0.39, 1.775, 0), (0.83, 1.66, 0)], [0.045, 0.004], wings.BEAK)
    s.ball((0.34, 1.8, -0.065), 0.019, herd.CALM_EYE)
    for droop in (0, 0.08):
        s.tube([(0.3, 1.84, -0.02), (0.08, 1.85 - droop / 2, 0), (-0.16, 1.74 - droop, 0)], [0.024, 0.004], wings.NAVY)
    s.tube([(-0.12, 0.62, 0), (-0.14, 0.36, 0), (-0.1, 0, 0)], [0.022, 0.018, 0.03, 0.017, 0.017], herd.HOOF)
    for bone in (
        ((-0.08, 0.74, 0.05), (-0.4, 0.48, 0.05)),
        ((-0.4, 0.48, 0.05), (0.06, 0.44, 0.05)),
        ((0.06, 0.44, 0.05), (0.1, 0.28, 0.05)),
    ):
        s.tube(bone, 0.018, herd.HOOF)


def picture() -> Array:
    s = Garden(14)
    land.plain(s, replace(land.WATER, colour="#50a0a8", mirror=0.6))
    wader(s)
    with s.at(y=0.006, scale=(1, 0.0005, 1)):  # streaks of the sun's own reflection
        for x, _, z in land.scatter(s, 26, (-0.12, 0.12), (-1, 8)):
            s.ball((x + 0.118 * (z + 8), 0, z), (s.rng.uniform(0.1, 0.3), 1, 0.07), Paint(GOLD, glow=0.7, ink=0), 6)
    land.ripples(s, -0.1, 0, (0.25, 0.55, 0.9), 0.008)
    for x, z, radius in ((-0.95, -0.4, 0.3), (1.3, -1.2, 0.28), (-0.8, -1.6, 0.3), (-1.2, 1.4, 0.3), (0.6, -1.8, 0.22)):
        plants.lily_pad(s, x, z, radius)
    with s.at(-0.95, 0.08, -0.4, pitch=75):
        plants.flower(s, 0.24, plants.BLOSSOM[0], wings.BEAK, 12, 45)
    for side in (-1, 1):
        plants.grass(s, land.scatter(s, 7, (1.9, 2.4), (1, 3)) * (side, 1, 1), 1.3, plants.GREENS[1])
    land.hills(s, 0, 34, Paint("#40786c", ink=0.3), trees=0)
    air = sky(("#28646c", "#488c88", "#e8d490", "#e8d490", "#e8d490"), [Sun(0.79, 0.43, 0.06)])
    return reward(s, CAMERA, air, sunlight((0.8, 0.7, -0.6), "#fff0c8", 1.2), fog="#68a49c", far=130)
