"""Inset: an oxygen mask swings from the ceiling, with two more behind it."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe, ring, slab
from art.props import ship_gear
from art.props.ship import BLACK, DARK, RED, WHITE
from art.props.ship_gear import YELLOW


def mask(s: Scene) -> None:
    with s.at(pitch=-90):
        lathe(s, [(0.62, 0), (0.58, 0.2), (0.4, 0.62), (0.36, 0.66), (0, 0.66)], YELLOW)
    ring(s, 0.63, 0.06, WHITE)
    with s.at(z=-0.67):
        slab(s, circle(0.24), -0.06, 0, WHITE)
        for x, y in circle(0.14, 6):
            s.flat(circle(0.04, 8) + (x, y), BLACK, -0.065)
    s.tube([(0.62, 0, 0), (0.6, -0.5, 0.5), (0, -0.9, 0.9), (-0.6, -0.5, 0.5), (-0.62, 0, 0)], 0.03, WHITE)
    s.tube([(0, 0.3, -0.5), (0, 0.7, -0.6), (0, 1.2, -0.3), (0.1, 4, 0)], 0.05, WHITE)
    s.tube([(0, 0.75, -0.55), (0, 1.6, -0.2)], [0.06, 0.27, 0.27, 0.06], Paint("#b8d4d8"), squash=0.5, folds=0.15)


def picture() -> Array:
    s = Scene(45)
    ship_gear.wall(s, 2.5, DARK, 10, 10)
    ship_gear.halo(s, circle(1.75) - (0, 0.2), 2.3, ("#204858", "#307080", "#50a0a8"))
    for x, y, z, yaw, size in ((0, -0.45, -0.5, 30, 0.95), (-1.6, 0.5, 1.5, -40, 0.7), (1.7, 0.2, 1.5, -30, 0.7)):
        with s.at(x, y, z, roll=8, yaw=yaw, scale=size):
            mask(s)
    s.box((0, -1.7, 2.3), (9, 0.08, 0.05), RED)
    return ship_gear.hazard(s, ship_gear.facing(0, -0.5, 5), (0.8, -1.2, 1.5))
