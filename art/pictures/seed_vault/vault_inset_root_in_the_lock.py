"""Inset: a pale root pours from the keyhole of a brass padlock."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring, rounded, slab
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import BRASS, STEEL, facing
from art.props.vault import CRATES, DARK


def picture() -> Array:
    s = Scene(12)
    vault.wall(s, 0.7)
    s.box((0, 1.15, 0.4), (5, 0.42, 0.15), CRATES[0])
    with s.at(0, -0.25, 0, roll=-8):
        slab(s, rounded(1.75, 1.4, 0.25), -0.2, 0.25, BRASS)
        with s.at(y=0.92):
            ring(s, 0.55, 0.13, STEEL, 0, 180)
        for side in (-1, 1):
            s.tube([(side * 0.55, 0.6, 0), (side * 0.55, 0.93, 0)], 0.13, STEEL)
            for y in (-0.5, 0.5):
                s.ball((side * 0.68, y, -0.2), 0.06, BRASS, 6)
        s.flat(circle(0.27, 20) + (0, 0.2), DARK, -0.21)
        s.flat([(-0.1, 0.1), (-0.22, -0.45), (0.22, -0.45), (0.1, 0.1)], DARK, -0.212)
        pale = Paint("#f0e0b8", wear=0.8)
        growth.root(
            s,
            [(0, -0.25, -0.15), (-0.2, -0.4, -0.5), (-0.8, -0.55, -0.45), (-1.1, -1, -0.3), (-1.7, -1.2, 0)],
            0.14,
            pale,
        )
        growth.root(s, [(0.05, -0.3, -0.15), (0.3, -0.55, -0.45), (0.45, -0.95, -0.3), (1.2, -1.1, 0)], 0.11, pale)
        growth.root(s, [(0, -0.2, -0.15), (0.4, -0.1, -0.4), (0.9, 0.1, -0.3), (1.05, 0.5, -0.1)], 0.08, pale, 2)
        with s.at(1, 0.3, -0.25, roll=-12):
            growth.seedling(s, 0.75, 2)
    return vault.hazard(s, facing(0.5, 0.2, 5), vault.verdure((-1.2, 0.2, 0.3), 0.8))
