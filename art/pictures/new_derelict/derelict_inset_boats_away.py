"""Inset: lifeboats leave the hull on jets of flame."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import ship, ship_gear, wayside
from art.props.ship import BLACK, CYAN, STEEL, WHITE
from art.props.ship_gear import ORANGE, YELLOW


def boat(s: Scene) -> None:
    lathe(s, [(0.3, -0.7), (0.5, -0.5), (0.52, 0.1), (0.38, 0.6), (0, 0.85)], ORANGE, smooth=True)
    lathe(s, [(0.525, -0.4), (0.54, -0.15)], WHITE)
    lathe(s, [(0.34, -0.95), (0.2, -0.68)], STEEL)
    with s.at(0, 0.22, -0.48):
        ring(s, 0.19, 0.04, WHITE)
        s.ball((0, 0, 0), (0.18, 0.18, 0.06), CYAN)
    s.tube([(0, -0.95, 0), (0, -2.1, 0)], [0.2, 0.26, 0.13, 0.01], Paint("#f87820", glow=1.1, core="#ffe8a0", ink=0.2))


def picture() -> Array:
    s = Scene(52)
    s.rect(-12, -12, 24, 24, Paint("#182840", glow=0.7, wear=2), 6)
    wayside.motes(s, (0, 0, 5.8), (3, 3, 0), 110, ship.TUBE, 0.035)
    with s.at(-1.75, -1.25, 1, roll=-42):
        s.rect(-4, -3, 8, 3.6, BLACK, 0.02)
        ship.greeble(s, -4, -3, 8, 3.6, STEEL, 6)
        ship.stripes(s, -4, 0.4, 8, 0.2, -0.12, YELLOW)
    for x, y, z, size in ((0.4, 0.2, -0.4, 1.05), (-0.9, 1.25, 1.5, 0.55), (1.6, -0.75, 1.5, 0.55)):
        with s.at(x, y, z, roll=-48, scale=size):
            boat(s)
    return ship_gear.hazard(s, ship_gear.facing(0, 0, 4), (-0.9, -0.8, 0.2))
