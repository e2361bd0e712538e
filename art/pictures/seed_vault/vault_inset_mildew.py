"""Inset: a bowed flower, furred all over with grey mould."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array, unit
from art.paintkit.scene import Paint, Scene, spline
from art.paintkit.shapes import circle
from art.props import vault
from art.props import vault_growth as growth
from art.props.vault import DARK, SOIL
from art.props.vault_growth import LANCE


def fur(s: Scene, points: Array, length: float) -> None:
    """A soft tuft at each point, bristling with pinheads."""
    mould = Paint("#e8e8e8", glow=0.5, ink=0.15, hatch=0.4, wear=0.5)
    vault.down(s, points, length, mould)
    for point in points:
        tip = point + unit(s.rng.normal((0, 0.8, -0.3), 0.6)) * length * s.rng.uniform(0.9, 1.7)
        s.tube([point, tip], 0.007, mould, sides=3)
        s.ball(tip, 0.022, mould, 4)


def picture() -> Array:
    s = Scene(32)
    vault.wall(s, 1.5, "#40345c")
    sick = Paint("#789068")
    neck = [(-0.75, -1.8, 0), (-0.9, -0.3, 0), (-0.65, 0.8, 0), (0.05, 1.05, 0), (0.45, 0.5, 0)]
    s.tube(neck, [0.1, 0.08], sick)
    with s.at(0.5, 0.1, -0.25, pitch=-25, yaw=-15):
        for x, y in circle(0.45, 17):
            with growth.heading(s, (x, y, 0), np.array((x, y - 0.35))):
                growth.leaf(s, 0.55, Paint("#e8c040" if y < 0 else "#b0b0ac"), LANCE, 0)
        s.ball((0, 0, 0), (0.52, 0.52, 0.18), SOIL)
        vault.seeds(s, np.insert(np.vstack([circle(0.4, 20), circle(0.26, 13)]), 2, -0.13, 1), 0.06, DARK)
        fur(s, s.rng.normal((-0.08, 0.3, -0.2), (0.25, 0.15, 0.03), (60, 3)), 0.15)
    for y, roll in ((-0.1, 150), (-0.75, -110)):
        with s.at(-0.88, y, -0.1, roll=roll):
            growth.leaf(s, 0.9, sick)
            fur(s, s.rng.normal((0, 0.25, -0.1), (0.16, 0.16, 0.01), (22, 3)), 0.11)
    fur(s, s.rng.normal(spline(neck, 70)[25:], 0.03), 0.12)
    return vault.hazard(s, Camera((0, 0.1, -4.2), (0, 0.1, 0), 39, -4), Lamp((0.4, -0.2, 0.7), "#a070ff", 5, 1.3))
