"""Inset: shelves of boxes, every lid lifted by the same row of seedlings."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import vault
from art.props import vault_growth as growth
from art.props.vault import BEAM, CRATES, QUICK

SHADE = Paint("#24143c", glow=0.8, ink=0)


def picture() -> Array:
    s = Scene(28)
    vault.wall(s, 1.2, "#382c58")
    for row in range(-1, 2):
        s.box((0, row * 2 - 0.96, 0), (9, 0.12, 1.2), BEAM)
        for column in range(-1, 2):
            with s.at(column * 2.05 + row % 2, row * 2 - 0.9, 0, scale=(1.85, 1.5, 1.3)):
                vault.crate(s, CRATES[(2, 0, 4)[column]], 0.4, SHADE)
                for x in (-0.24, 0.24):
                    with s.at(x, 0.56, -0.37, scale=(1, 1.2, 1)):
                        growth.seedling(s, 0.34, 0, QUICK)
    return vault.hazard(s, Camera((1.2, 0.9, -4.3), (0, -0.05, 0), 37, 7), Lamp((0, 0, 0.8), "#a070ff", 4, 2))
