"""Inset: two broad leaves on a stalk, in a heap of soil with a marker."""

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import ZINC
from art.props.vault_growth import GREENS


def picture() -> Array:
    s = Scene(1)
    vault.bright_wall(s, 1.6)
    with s.at(0, 0.15, 1.4):
        vault.tunnel(s, 1.7, ("#e8c860", "#f4e090", "#fcf4c8"), ZINC)
    with s.at(y=-1.65):
        vault.earth(s, 1.9, 0.75)
    with s.at(0, -1.2, -0.2):
        growth.seedling(s, 2.15, 4, GREENS[0])
    with s.at(0.85, -0.62, -0.5, roll=-12):
        s.box((0, -0.35, 0.04), (0.08, 0.7, 0.03), vault.LABEL)
        vault.label(s, 0.55, 0.38)
    vault.drop(s, (-1.05, -0.05, -0.4), 0.08)
    return vault.reward(s, facing(0, 0.5))
