"""Inset: a stack of boxes, every lid lifted by the same row of seedlings."""

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import BEAM, CRATES
from art.props.vault_growth import GREENS


def picture() -> Array:
    s = Scene(28)
    vault.wall(s, 1.2, "#382c58")
    for row in range(-1, 2):
        s.box((0, row * 1.4 - 0.66, 0), (7, 0.1, 1), BEAM)
        for column in range(-2, 3):
            with s.at(column * 1.55 + row % 2 * 0.77, row * 1.4 - 0.6, 0, scale=(1.35, 1.2, 1.1)):
                vault.crate(s, CRATES[(0, 4, 2, 3)[(row + column) % 4]], 0.22)
                for x in (-0.27, 0.27):
                    with s.at(x, 0.5, -0.42):
                        growth.seedling(s, 0.42, 0, GREENS[1])
    return vault.hazard(s, facing(0.9, 0.3, 8), Lamp((0, 0, 0.8), "#a070ff", 4, 2))
