"""Inset: white trumpets on a stem that throttles a shelf post."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import BEAM
from art.props.vault_growth import STEM


def trumpet(s: Scene, radius: float) -> None:
    """Its mouth faces -z."""
    t, a = np.meshgrid(np.linspace(0, 1, 12), np.linspace(0, 2 * np.pi, 51), indexing="ij")
    r = (0.1 + 0.2 * t + 0.7 * t**4) * (1 + 0.06 * t * np.cos(5 * a))
    skin = np.stack([r * np.cos(a), r * np.sin(a), 1 - 1.5 * t + 0.5 * t**3], -1) * radius
    s.surface(skin, Paint("#fcf8f4", glow=0.45, wear=0.3, hatch=0.4))
    for column in range(1, 50, 10):
        s.surface(skin[:, column - 1 : column + 1] - (0, 0, 0.012), Paint("#f098b8", glow=0.4, ink=0))
    s.ball((0, 0, 0.2 * radius), 0.17 * radius, Paint("#e0e040", glow=0.6))


def picture() -> Array:
    s = Scene(15)
    vault.wall(s, 1)
    with s.at(z=0.3, roll=-16):
        s.box((0, 0, 0), (0.36, 5, 0.3), BEAM)
        for phase in (0, 3):
            s.tube(growth.helix(-2.2, 2.2, 0.28, 4, phase), 0.06, STEM)
    arrow = ((0, 0), (0.2, -0.16), (0.4, -0.22), (0.3, 0.15), (0.2, 0.6), (0, 1))
    for side, y in ((-1, -0.9), (1, -0.9), (-1, 0.9), (1, 0.7)):
        growth.creeper(s, [(y * 0.3, y, 0.1), (side * 0.8, y + 0.2, 0.2), (side * 1.3, y - 0.1, 0.2)], 0.6, 4, arrow)
    for x, y, radius, yaw in ((-0.55, 0.25, 0.72, 22), (0.78, -0.3, 0.54, -48)):
        with s.at(x, y, -0.7, yaw=yaw, pitch=12):
            trumpet(s, radius)
    return vault.hazard(s, facing(0, 0, 3))
