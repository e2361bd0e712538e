"""Inset: a rubber stamp lifting from a living crew member's file, which it has crossed out."""

from art.paintkit.camera import Camera
from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe, stroke
from art.props import ship, ship_gear
from art.props.ship import DARK, OCHRE, PAPER
from art.props.ship_gear import CHROME, HAZARD, PRINT

SEED = 13
CAMERA = Camera((0.1, -2.7, -4.2), (0.1, -0.1, -0.2), 41, roll=6)
LIGHT = Lighting(
    (
        Lamp((-1.3, -0.9, -2.9), "#f4ecd8", 3.0, 2.3, (0, 0, 0), 110),
        Lamp((2, 0.2, -1.1), "#ff4420", 4, 1.1),
        Lamp((0.6, -1.2, -2.4), "#ffe0c0", 1.6, 1.2),
    ),
    ambient="#242c32", occlusion=0.35,
)  # fmt: skip
STAMP_INK = Paint("#e82010", glow=0.95, ink=0, wear=3)


def dossier(s: Scene) -> None:
    s.box((0, 0, -0.02), (2.35, 2.75, 0.02), OCHRE)
    s.box((-0.6, 1.42, -0.02), (0.8, 0.3, 0.02), OCHRE, 0.08)
    for i, roll in enumerate((5, -3, 0)):
        with s.at(z=-0.05 - i * 0.015, roll=roll):
            s.rect(-1, -1.25, 2, 2.5, PAPER)
    with s.at(-0.1, 0.25):
        ship_gear.portrait(s, 1.4, Paint("#a8e0e0", wear=0.6, glow=0.3), -0.09)
        with s.at(0.05, -0.12, roll=-14):
            for k in (-1, 1):
                stroke(s, [(-0.5, -0.5 * k), (0.5, 0.5 * k)], 0.085, STAMP_INK, -0.11)
            s.frame(circle(0.8), circle(0.88), -0.112, -0.11, STAMP_INK)
    for y in (-0.8, -0.95, -1.1):
        ship.script(s, -0.8, y, 1.6, 0.05, PRINT, -0.09)


def build() -> Scene:
    s = Scene(SEED)
    ship_gear.wall(s, 0.1, DARK, 9, 9)
    for x, y, roll in ((-2.2, 1.7, 25), (1.5, -1.7, -30), (0.9, 2.5, -12)):
        for i in range(4):
            with s.at(x, y, -0.03 * i, roll=roll + s.rng.normal(0, 7)):
                s.box((0, 0, 0), (1.1, 1.4, 0.02), Paint("#8c8468"))
    with s.at(-0.45, -0.1, -0.05, roll=3):
        dossier(s)
    with s.at(0.85, -0.55, -0.5, roll=-4, scale=0.9), s.at(pitch=-30):
        lathe(s, [(0, 0), (0.56, 0), (0.56, 0.09)], Paint("#f02814", glow=1.1))
        lathe(s, [(0.61, 0.09), (0.61, 0.26), (0.5, 0.33), (0.2, 0.36), (0.2, 0.45)], CHROME)
        handle = [(0.18, 0.45), (0.12, 0.65), (0.17, 0.88), (0.33, 1.1), (0.28, 1.33), (0, 1.43)]
        lathe(s, handle, Paint("#c87444", shine=0.8), smooth=True)
    return s


def picture() -> Array:
    return paint(build(), CAMERA, LIGHT, HAZARD, SEED).image
