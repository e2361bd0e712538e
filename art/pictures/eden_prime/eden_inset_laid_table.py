"""Inset: a stone table in the grass, spread with fruit and a cup for a guest."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import lathe
from art.props import belongings
from art.props import eden_land as land
from art.props import eden_plants as plants
from art.props import eden_wings as wings
from art.props.eden_air import LOW, VIOLET, Sun, omen
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(67)
    land.meadow(s)
    for x in (-0.75, 0.75):
        land.boulder(s, (x, 0.25, 0), (0.32, 0.5, 0.4))
    with s.at(y=0.72):
        s.box((0, -0.08, 0), (2.3, 0.16, 1.1), land.STONES[1], 0.05)
        belongings.sheet(s, 1.5, 1.14, Paint("#f8ecd8", wear=0.5), 0.3)
        lathe(s, [(0.25, 0.02), (0.08, 0.12), (0.35, 0.22), (0.55, 0.36)], wings.BEAK, smooth=True)
        for x, y, z in ((-0.28, 0.47, -0.1), (0.28, 0.47, -0.1), (0, 0.45, -0.28), (0, 0.76, 0)):
            with s.at(x, y, z):
                plants.fruit(s, 0.2, leaves=y > 0.6)
        with s.at(0.88, 0, -0.2):
            lathe(s, [(0.15, 0), (0.03, 0.08), (0.04, 0.25), (0.15, 0.35), (0.17, 0.55)], wings.BEAK, smooth=True)
        for point in s.rng.normal((-0.85, 0.13, -0.25), (0.11, 0.06, 0.08), (26, 3)):
            s.ball(point, 0.065, Paint("#9058c8", shine=0.6), 6)
    return omen(s, replace(LOW, eye=(0.8, 1.8, -6)), sun=Sun(0.2, 0.14, 0.05, VIOLET, 1.4, 2))
