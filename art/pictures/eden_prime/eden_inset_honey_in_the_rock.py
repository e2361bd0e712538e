"""Inset: a comb in a cleft drips gold, while the bees are out."""

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_wings as wings
from art.props.eden_air import TILTED, omen
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(69)
    s.rect(-3, -3, 6, 6, Paint("#301c20"), 0.8)
    for x, y in ((-1.45, 0.6), (-1.3, -0.8), (1.45, 0.7), (1.35, -0.7), (0, 1.55), (0, -1.65)):
        land.boulder(s, (x, y, 0.2), (0.85, 0.85, 0.7), Paint("#786878", wear=1.6))
    for row in range(7):
        for column in range(min(5, 8 - row)):
            with s.at(
                (column - (min(5, 8 - row) - 1) / 2) * 0.3 + 0.15 * (row in (0, 2)),
                1.0 - row * 0.26,
                -0.1,
                roll=30,
            ):
                s.frame(circle(0.135, 6), circle(0.175, 6), -0.08, 0.1, Paint("#f8d070", glow=0.4, ink=0.4))
                s.flat(circle(0.14, 6), Paint(str(s.rng.choice(["#e08818", "#f8a828", "#904810"])), glow=0.9))
    honey = Paint("#e88818", glow=0.7, core="#ffd060")
    for x, length in ((-0.15, 0.55), (0.2, 0.3)):
        s.tube([(x, -0.55, -0.3), (x, -0.55 - length, -0.5)], [0.09, 0.03, 0.025, 0.07, 0.02], honey)
    for x, y, roll in ((-0.85, -0.2, -30), (0.88, 0.25, 200)):
        with s.at(x, y, -0.9, roll=roll):
            for i, r in enumerate((0.06, 0.09, 0.1, 0.09, 0.07)):
                s.ball((i * 0.065 - 0.13, 0, 0), (0.055, r, r), wings.BEAK if i % 2 else herd.HOOF)
            for side in (-1, 1):
                s.ball((0, side * 0.16, 0), (0.06, 0.11, 0.01), wings.IVORY)
    return omen(s, TILTED, Lamp((0, 0, -0.8), "#ffb040", 1.5, 1))
