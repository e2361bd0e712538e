"""Inset: a wall of leaves opens its eyes, and the largest is a flower."""

from art.paintkit import flora
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_grazer as herd
from art.props import eden_plants as plants
from art.props.eden_air import TILTED, omen
from art.props.eden_clay import Garden


def eye(s: Garden) -> None:
    s.ball((0, 0, 0), (1, 0.55, 0.2), Paint("#f0e0c8", glow=0.5, wear=0.5), 16)
    s.ball((0, 0, -0.15), (0.48, 0.48, 0.1), Paint("#8848e0", glow=0.9))
    s.ball((0, 0, -0.24), (0.14, 0.36, 0.05), herd.CALM_EYE)
    for side in (-1, 1):
        s.tube(
            [
                (-1.08, 0, 0),
                (-0.55, side * 0.43, -0.15),
                (0, side * 0.54, -0.2),
                (0.55, side * 0.43, -0.15),
                (1.08, 0, 0),
            ],
            [0.04, 0.1, 0.04],
            plants.DARK_LEAVES[1],
        )


def picture() -> Array:
    s = Garden(77)
    s.rect(-3, -3, 6, 6, Paint("#182420"), 1.2)
    for i, (x, y) in enumerate(s.rng.uniform(-1.8, 1.8, (150, 2))):
        with s.at(x, y, s.rng.uniform(0.5, 0.9), roll=s.rng.uniform(0, 360)):
            flora.leaf(s, 0.7, plants.DARK_LEAVES[i % 3], 0.1, 3)
    with s.at(z=0.2):
        plants.flower(s, 1.05, Paint("#c85868"), herd.HOOF, 13, 5, True)
    for x, y, size in ((0, 0, 0.58), (-1.05, 0.8, 0.26), (1.05, 0.7, 0.24), (-1.05, -0.65, 0.22), (0.95, -0.9, 0.28)):
        with s.at(x, y, -0.2, roll=x * 12, scale=size):
            eye(s)
    return omen(s, TILTED)
