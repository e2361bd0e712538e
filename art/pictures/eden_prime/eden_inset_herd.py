"""Inset: the herd closes ranks and stares down at the visitor, horns forward."""

from dataclasses import replace

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.props import eden_grazer as herd
from art.props.eden_air import TILTED, VIOLET, hazard, sky
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(7)
    glare = replace(herd.WILD_EYE, colour="#ff5018", core="#ffd060")
    looming = herd.Pose(((1.1, 2.0, 0), (1.45, 2.55, 0), (1.85, 2.75, 0)), -42, 24, 0)
    for head, yaw, size, cell in (
        ((-0.05, 0.08, -0.5), 42, 1.55, 0.013), ((-0.88, 0.38, 1.3), 25, 1.2, 0.02), ((1.05, 0.3, 1), 128, 1.25, 0.02),
        ((-1.45, -0.5, 3), 10, 1.1, 0.02), ((1.25, -0.75, 3.5), 135, 1.1, 0.02),
    ):  # fmt: skip
        with s.at(*head, yaw=yaw, scale=size), s.at(-1.85, -2.75, 0):
            herd.grazer(s, looming, cell, glare)
    air = sky(("#1c1420", "#481c28", "#982c20", "#e07830"), cloud="#301420")
    return hazard(
        s,
        TILTED,
        air,
        Lamp((1.2, 1.2, -3), "#ffe0c0", 2.6, 3.2, (0, 0, 0), 90),
        Lamp((-3, 2, 0), VIOLET, 1.4, 3),
        fog="#381820",
        far=30,
    )
