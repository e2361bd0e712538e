"""Inset: a great bolt, sheared by its charge, flies out of the door plate."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, slab
from art.props import answers_things as things
from art.props import ship, ship_gear, wayside
from art.props.ship import DARK, TEAL
from art.props.ship_gear import CHROME, YELLOW


def bolt(s: Scene) -> None:
    """Along +y, from its broken end at the origin."""
    s.tube([(0, 0, 0), (0, 1.5, 0)], 0.27, CHROME, sides=20)
    things.coil(s, [(0, 0.05, 0), (0, 1, 0)], 0.27, 6, 0.055, CHROME)
    for x, z in circle(0.17, 6):
        s.tube([(x, 0.02, z), (x, -s.rng.uniform(0.1, 0.3), z)], [0.11, 0.01], CHROME, sides=4)
    with s.at(y=1.5, pitch=-90):
        slab(s, circle(0.62), -0.06, 0.02, DARK)
        s.prism(circle(0.56, 6), 0.02, 0.45, replace(YELLOW, shine=0.5))


def picture() -> Array:
    s = Scene(59)
    ship_gear.wall(s, 1, TEAL)
    with s.at(-1.25, -1.1, 0.6, roll=-45):
        s.box((0, -0.3, 0), (5, 1, 0.4), DARK)
        ship.stripes(s, -2.5, -0.2, 5, 0.36, -0.21, YELLOW)
    for i, (reach, tint) in enumerate(((1.35, "#f08828"), (1, "#ffc848"), (0.6, "#fff4c8"))):
        star = circle(reach, 22) * np.resize((1, 0.55), 22)[:, None] * s.rng.uniform(0.8, 1.15, (22, 1))
        for a, b in zip(star, np.roll(star, 1, 0), strict=True):
            s.flat(np.array([(0, 0), a, b]) - (0.6, 0.5), Paint(tint, glow=1, ink=0), 0.3 - 0.02 * i)
        s.line(np.insert(np.vstack([star, star[:1]]) - (0.6, 0.5), 2, 0.29 - 0.02 * i, 1), 1 - 0.3 * i)
    with s.at(-0.42, -0.36, -0.3, roll=-50, pitch=-14, scale=0.88):
        bolt(s)
    wayside.burst(s, (-0.6, -0.5, 0), 1.9, 12, Paint("#ffe088", glow=1.1, ink=0.3))
    return ship_gear.reward(s, ship_gear.facing(0, 0))
