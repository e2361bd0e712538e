"""Inset: a steel door furred with frost, with green light and shoots round its edge."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import FROST, QUICK


def picture() -> Array:
    s = Scene(24)
    vault.wall(s, 0.5, "#384858")
    s.box((0.08, 0, 0.4), (2.3, 2.95, 0.1), QUICK, 0.15)
    with s.at(-0.08, 0, 0, yaw=12, scale=0.96):
        vault.door(s, Paint("#6c98bc", shine=0.2))
        for corner in ((-0.95, 1.3), (-0.95, -1.3), (0.9, 1.35), (0, -1.4), (0, 1.4)):
            vault.down(s, s.rng.normal((*corner, -0.1), (0.2, 0.08, 0.02), (45, 3)), 0.1, FROST)
        vault.icicles(s, [(-1, 1.35, -0.15), (1, 1.35, -0.15)], 26, 0.75)
        vault.icicles(s, [(-0.15, -0.45, -0.35), (0.35, -0.45, -0.35)], 7, 0.45)
        for x, y, size in ((-0.55, 0.4, 0.2), (0.55, -0.9, 0.24), (-0.58, -0.42, 0.14)):
            with s.at(x, y, -0.12):
                vault.snowflake(s, size)
    for y in (-0.9, 0.35):
        growth.creeper(s, [(0.95, y, 0.2), (1.2, y + 0.1, -0.1), (1.4, y + 0.5, -0.1)], 0.42, 3)
    return vault.hazard(s, facing(0.4, -0.2, -6), vault.verdure((1.5, 0, 0), 0.8))
