"""Inset: the bronze screw under water, wound tight with rope and weed."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import station, wayside
from art.props.ferry_gear import GHOST, RUST, WEED
from art.props.station import BRASS, IRON


def picture() -> Array:
    s = Scene(20)
    s.ball((1.2, 2.5, 1.8), (3.4, 1.4, 1.6), Paint("#683038", wear=1.8), 20)
    with s.at(-0.1, 0, 0, yaw=24):
        s.tube([(0, 0, 0), (0, 0, 3)], 0.17, IRON)
        s.box((0, 1.2, 1.2), (0.15, 2.4, 0.6), RUST)
        s.ball((0, 0, -0.1), (0.3, 0.3, 0.6), BRASS)
        t, across = np.meshgrid(np.linspace(0, 1, 24), np.linspace(-1, 1, 9), indexing="ij")
        wide = across * (0.14 * (1 - t) + 0.55 * np.sin(np.pi * t**1.6).clip(0) ** 0.6)
        for turn in (15, 135, 255):
            with s.at(roll=turn):
                s.surface(
                    np.stack([wide + 0.2 * t**2, 0.15 + 1.3 * t, wide * 0.4 + 0.2 * wide**2], -1),
                    Paint("#d89c40", shine=0.7, wear=1.5),
                )
        a = np.linspace(0, 27, 70)
        r = 0.42 + 0.1 * np.sin(a * 0.7)
        line = Paint("#c8d4c0", wear=0.8)
        gear.rope(s, np.column_stack([r * np.cos(a), r * np.sin(a), -0.33 + 0.2 * np.sin(a * 1.37)]), 0.075, line)
        gear.rope(s, [(0.3, 0.2, -0.5), (0.9, 0, -0.45), (1, -0.7, -0.4), (1.5, -1.1, 0), (2.2, -1, 0)], 0.075, line)
        gear.rope(
            s, [(0.3, -0.3, -0.55), (-0.2, 0.3, -0.7), (-0.8, 0.4, -0.4), (-1.3, 0.9, 0), (-2.4, 0.7, 0)], 0.075, line
        )
    for x in s.rng.uniform(-0.6, 0.4, 6):
        wayside.streak(
            s, [(x, -0.3, -0.5), (x + 0.1, -0.8, -0.5), (x - 0.1, -1.2, -0.5), (x + 0.1, -1.7, -0.5)], 0.05, WEED
        )
    for x, y, size in s.rng.uniform((0.7, 0.2, 0.03), (1.5, 1.4, 0.09), (11, 3)):
        with s.at(x, y, -0.5):
            ring(s, size, 0.012, GHOST)
    air = night.sky(("#306878", "#1c4458", "#0c1c30"), (0.2, 0.1, 0.4, "#58a0a4"))
    return night.hazard(s, station.facing(0, -0.2, 8), air=air, fog="#1c4458")
