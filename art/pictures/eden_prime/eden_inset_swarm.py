"""Inset: lantern moths spiral in to see, one of them far too close."""

import numpy as np

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.props import eden_wings as wings
from art.props.eden_air import TILTED, hazard, motes, sky
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(6)
    with s.at(-0.05, 0, -0.4, roll=-20, pitch=10, scale=0.78):
        wings.moth(s, inked=True)
    for i in range(48):
        turn, depth = i * 2.4, 0.4 + i * 0.13
        radius = (s.rng.uniform(0.85, 1.6)) * (6 + depth) / 6
        roll = np.degrees(turn) + s.rng.normal(35, 20)
        with (
            s.at(radius * np.cos(turn), radius * np.sin(turn) * 0.95, depth, roll=roll),
            s.at(yaw=s.rng.normal(0, 30), scale=0.3 - i * 0.001),
        ):
            wings.moth(s)
    motes(s, (0, 0, 1), (1, 1, 0.5), 70, "#ffa040")
    air = sky(("#181428", "#3c2858", "#141c24"), cloud="#201830")
    return hazard(
        s,
        TILTED,
        air,
        Lamp((-1, 1.2, -3), "#ffe0c0", 2.2, 3.6),
        Lamp((0, -0.3, -1), "#ff8030", 1.2, 0.7),
        fog="#2c2040",
        far=20,
    )
