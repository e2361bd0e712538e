"""Inset: a yellow boot stands in the flood, among floating labels."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import vault
from art.props.vault import (
    DARK,
    UPRIGHT,
)


def picture() -> Array:
    s = Scene(18)
    vault.wall(s, 2.2)
    vault.pool(s, "#3890b8", [(0.1, 0, 1.45), (1.3, 0.9, 0.5)])
    rubber = Paint("#f4c828", shine=0.7, wear=0.7)
    with s.at(-0.3, -0.08, 0, roll=5):
        s.tube(
            [(0, 0, 0), (0.02, 0.8, 0), (-0.03, 1.65, 0)],
            [0.42, 0.36, 0.4, 0.46, 0.47],
            rubber,
            squash=0.8,
            folds=0.04,
            sides=24,
        )
        s.tube([(-0.03, 1.55, 0), (-0.03, 1.7, 0)], 0.49, UPRIGHT, squash=0.8, sides=24)
        s.ball((-0.03, 1.7, 0), (0.42, 0.02, 0.32), DARK)
        s.ball((0.45, 0.08, 0), (0.8, 0.33, 0.36), rubber, 16)
    for x, z, yaw in ((-1.15, -0.7, 25), (0.1, -1.35, -15), (1, -0.95, 40), (-1.4, 0.7, -30), (0.9, 1.4, 10)):
        with s.at(x, 0.1, z, yaw=yaw, pitch=70):
            vault.label(s, 0.66, 0.44)
    for y in (0.7, 1.4):
        vault.drop(s, (1.25, y, 0.6), 0.11)
    return vault.hazard(s, Camera((0.3, 2.7, -4.3), (0, 0.55, 0), 38, -6))
