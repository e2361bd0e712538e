"""Inset: a strapped red crate with three seals on it, two of them crossed out."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, stroke
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import BRASS, facing


def picture() -> Array:
    s = Scene(13)
    vault.wall(s, 2)
    vault.floor(s, -0.95)
    with s.at(0, -0.95, 0.2, yaw=18, scale=2.45):
        vault.crate(s, Paint("#c04030", wear=1.6), 0.035)
        for x in (-0.44, 0.44):
            s.box((x, 0.35, 0), (0.05, 0.72, 0.79), BRASS)
        vault.icicles(s, [(-0.48, 0.7, -0.39), (0.48, 0.7, -0.39)], 16, 0.16)
        for x, corners, tint in ((-0.27, 4, "#68a8c8"), (0, 6, "#e8d8b0"), (0.26, 24, "#f8d050")):
            with s.at(x, 0.3, -0.39 - 0.0005 * corners, roll=s.rng.normal(0, 12), scale=0.16):
                s.flat(circle(1, corners), Paint(tint, glow=0.25))
                s.flat(circle(0.7, corners), vault.LABEL, -0.01)
                if x > 0:
                    with s.at(0, -0.5, -0.2):
                        growth.leaf(s, 1.1, growth.FRESH, growth.OVAL, 2)
                for side in (-1, 1) if x <= 0 else ():
                    stroke(s, [(-0.5, side * 0.5), (0.5, -side * 0.5)], 0.18, vault.DARK, -0.03)
        with s.at(0.25, 0.68, -0.1):
            growth.seedling(s, 0.27, 2)
    return vault.hazard(s, facing(0, 1.2, -5), vault.verdure((0, 1, 1.5)))
