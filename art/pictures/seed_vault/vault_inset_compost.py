"""Inset: a steaming heap in a slatted bin, with a fork in it and a worm looking out."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, spline
from art.paintkit.shapes import ring
from art.props import station, vault, wayside
from art.props import vault_growth as growth
from art.props.station import STEEL, TEAL, WOOD, facing
from art.props.vault import SOIL
from art.props.vault_growth import OVAL


def picture() -> Array:
    s = Scene(9)
    vault.bright_wall(s, 1.8)
    vault.floor(s, -1.45, "#a8b098")
    with s.at(y=-0.7):
        points = vault.earth(s, 1.25, 1)
        dead = [Paint(c) for c in ("#e09030", "#c05828", "#d8c048")]
        growth.thicket(s, points[:22] + (0, 0.12, -0.1), 0.32, OVAL, dead, 2)
    for y in (-1.3, -0.98, -0.66):
        s.box((0, y, -1.1), (2.3, 0.24, 0.06), Paint("#c8985c", wear=1.6))
    s.box((0, -1.1, 0), (2.2, 0.8, 2), SOIL)
    for x in (-1.08, 1.08):
        s.box((x, -0.95, -1.16), (0.16, 1.05, 0.1), WOOD)
    worm = [(-0.45, -0.2, -0.6), (-0.7, 0.2, -0.7), (-0.55, 0.6, -0.7), (-0.8, 0.85, -0.7), (-1.05, 0.72, -0.7)]
    for point in spline(worm, 20):
        s.ball(point, 0.11, Paint("#f09888", shine=0.5, wear=0.2, ink=0.7), 7)
    with s.at(0.6, -0.05, -0.45, roll=-22):
        for x in (-0.24, -0.08, 0.08, 0.24):
            s.tube([(x, -0.3, 0), (x, 0.35, 0), (x * 0.8, 0.5, 0), (0, 0.56, 0)], 0.032, STEEL, sides=6)
        s.tube([(0, 0.52, 0), (0, 1.25, 0)], 0.06, TEAL)
        with s.at(y=1.4):
            ring(s, 0.17, 0.045, TEAL)
    with s.at(0, 0.25, 0):
        growth.seedling(s, 0.7, 2)
    wayside.puffs(s, [(0, 0.4, 0.7), (-0.2, 1, 0.7), (0.2, 1.5, 0.7)], [0.12, 0.28], station.STEAM, 30)
    return vault.reward(s, facing(0, 0.9))
