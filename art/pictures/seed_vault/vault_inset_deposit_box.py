"""Inset: a strapped red crate with three flags on it, two of them crossed out."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import stroke
from art.props import station, vault
from art.props import vault_growth as growth
from art.props.station import BRASS, facing


def picture() -> Array:
    s = Scene(13)
    vault.wall(s, 2)
    vault.floor(s, -0.95)
    with s.at(0, -0.95, 0.2, yaw=18, scale=2.45):
        vault.crate(s, Paint("#c85838", wear=1.6), 0.035)
        for x in (-0.44, 0.44):
            s.box((x, 0.35, 0), (0.05, 0.72, 0.79), BRASS)
        vault.icicles(s, [(-0.48, 0.7, -0.39), (0.48, 0.7, -0.39)], 16, 0.16)
        flags = (
            (-0.22, 0.42, 10, ("#3868b0", "#f0d040")),
            (-0.2, 0.15, -8, ("#202828", "#f0f0e0")),
            (0.17, 0.29, -4, ("#38a060", "#f8f4e4", "#f0b030")),
        )
        for i, (x, y, roll, tints) in enumerate(flags):
            with s.at(x, y, -0.385 - 0.004 * i, roll=roll, scale=0.24 + 0.06 * len(tints) * (i == 2)):
                for band, tint in enumerate(tints):
                    s.rect(-0.5, 0.7 * band / len(tints) - 0.35, 1, 0.7 / len(tints), Paint(tint, glow=0.2))
                for side in (-1, 1) if i < 2 else ():
                    stroke(s, [(-0.5, side * 0.38), (0.5, -side * 0.38)], 0.1, station.SIGNAL, -0.01)
        with s.at(0.25, 0.68, -0.1):
            growth.seedling(s, 0.27, 2)
    return vault.hazard(s, facing(0, 1.2, -5), vault.verdure((0, 1, 1.5)))
