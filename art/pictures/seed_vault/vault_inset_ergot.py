"""Inset: three pale ears, each with one black horn among its grains."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import GRAIN


def picture() -> Array:
    s = Scene(33)
    vault.wall(s, 1.5, "#343048")
    with s.at(0.4, 0.3, 1.3):
        vault.tunnel(s, 2, vault.BLIGHT)
    for x, y, z, roll, size in (
        (-1.25, -0.6, 0.6, 4, 1.4),
        (0.85, -1.1, -0.1, -8, 1.35),
        (-0.55, -1.2, -0.3, -14, 2.5),
    ):
        with s.at(x, y, z, roll=roll, scale=size):
            s.tube([(0.03, -1, 0), (0, 0.1, 0)], 0.02, GRAIN)
            growth.ear(s, 1, Paint("#f4dc98", wear=0.5), 0.35)
            horn = [(0.01, 0.4, -0.07), (0.12, 0.52, -0.11), (0.22, 0.66, -0.11), (0.24, 0.84, -0.1)]
            s.tube(horn, [0.03, 0.052, 0.048, 0.03, 0.002], Paint("#201828", shine=1, wear=0.3), ridges=0.15, sides=14)
    return vault.hazard(s, facing(0, 0, 3))
