"""Inset: a hand drops one more fruit on a basket that is already spilling."""

from dataclasses import replace

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props.eden_air import motes, reward, sky, sunlight
from art.props.eden_body import hand
from art.props.eden_clay import Garden

CAMERA = Camera((0, 1.7, -6), (0, 1.15, 0), 27)


def basket(s: Garden) -> None:
    wicker, turn = Paint("#d0a458", wear=0.8), np.linspace(0, 2 * np.pi, 97)
    for row, y in enumerate(np.linspace(0.04, 0.6, 9)):
        r = 0.55 + 0.36 * (y / 0.6) ** 0.6 + 0.025 * (-1) ** row * np.sin(turn * 12)
        s.tube(np.column_stack([r * np.cos(turn), turn * 0 + y, r * np.sin(turn)]), 0.04, wicker, rows=190, sides=6)
    for phase in (0, np.pi):
        r, y = 0.93 + 0.035 * np.cos(turn * 10 + phase), 0.68 + 0.035 * np.sin(turn * 10 + phase)
        s.tube(np.column_stack([r * np.cos(turn), y, r * np.sin(turn)]), 0.042, plants.BARK, rows=190, sides=6)


def picture() -> Array:
    s = Garden(12)
    land.plain(s, replace(land.TURF, colour="#588460"))
    with s.at(-0.15, 0, 0):
        basket(s)
        for count, radius, y in ((9, 0.66, 0.8), (5, 0.36, 1.04)):
            for turn in np.arange(count) * 2 * np.pi / count:
                with s.at(
                    radius * np.cos(turn),
                    y,
                    radius * np.sin(turn),
                    roll=s.rng.normal(0, 40),
                    pitch=s.rng.normal(-15, 25),
                ):
                    plants.fruit(s, 0.23, leaves=s.rng.random() < 0.3)
    for x, z, roll in ((0.95, -0.6, -70), (-1.1, -0.7, 50)):
        with s.at(x, 0.2, z, roll=roll):
            plants.fruit(s, 0.2)
    with s.at(0.62, 1.98, -0.3, roll=198, scale=0.95):
        hand(s, 38, 55)
    with s.at(0.06, 1.5, -0.28, roll=-10):
        plants.fruit(s, 0.26, replace(plants.RIND, glow=0.6, core="#ffe060"), leaves=False)
    plants.grass(s, land.scatter(s, 70, (-2, 2), (-1.6, 2)), 0.2, plants.GREENS[0])
    plants.bough(s, [(-2, 1.6, 0.8), (-1.2, 2.15, 0.8), (-0.1, 2.35, 0.8)], 0.09, 0.4, 6)
    motes(s, (0, 1.4, 0), (0.7, 0.3, 0.2), 18)
    return reward(
        s,
        CAMERA,
        sky(("#58988c", "#f0d488", "#f0d488")),
        sunlight((-0.7, 0.9, -0.8), "#fff0c8", 1.5),
        fog="#d8c888",
        far=42,
    )
