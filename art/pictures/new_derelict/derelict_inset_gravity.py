"""Inset: a mug, its coffee and the day's work lifting off a workstation."""

from art.paintkit.camera import Camera
from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring
from art.props import ship, ship_gear
from art.props.ship import BLACK, DARK, RED, STEEL, TEAL, WHITE
from art.props.ship_gear import HAZARD

SEED = 12
CAMERA = Camera((0.3, 0.5, -5), (0, 0, 0), 42, roll=-13)
LIGHT = Lighting(
    (
        Lamp((-1.2, 2.6, -3), "#e0f0f4", 5.2, 3.1, (0, 0, 0), 90),
        Lamp((0.9, -0.7, -0.3), "#ff5020", 2.6, 1),
        Lamp((0.2, 0.6, 1.4), "#ff5828", 5, 1.2),
    ),
    ambient="#242c32", occlusion=0.35,
)  # fmt: skip
COFFEE = Paint("#b06830", shine=1, wear=0, hatch=0.3)
GLINT = Paint("#fff4e0", glow=1, ink=0)


def spilling_mug(s: Scene) -> None:
    lathe(s, [(0, -0.5), (0.36, -0.5), (0.42, -0.42), (0.45, 0.5), (0.39, 0.5), (0.37, 0)], WHITE)
    lathe(s, [(0.443, 0.08), (0.451, 0.3)], TEAL)
    with s.at(-0.46, scale=(1.1, 1, 1)):
        ring(s, 0.29, 0.065, WHITE, 80, 280)
    s.ball((0, 0.3, 0), (0.38, 0.08, 0.38), Paint("#301c10", shine=2, wear=0))
    for x, y, r in ((0, 0.78, 0.19), (-0.26, 1.1, 0.12), (0.2, 1.12, 0.075), (-0.5, 1.3, 0.075), (-0.14, 1.38, 0.045)):
        s.ball((x, y, 0), r, COFFEE, 14)
        s.ball((x - r * 0.5, y + r * 0.1, -r * 0.85), r * 0.17, GLINT, 6)


def build() -> Scene:
    s = Scene(SEED)
    ship_gear.wall(s, 2.4, Paint("#4a5458"))
    s.box((0, -1.25, 0.3), (3.6, 0.14, 2), STEEL, 0.04)
    with s.at(0, -1.32, -0.6):
        ship.greeble(s, -1.7, -1.4, 3.4, 1.4, TEAL)
    with s.at(-0.1, -0.92, -0.3, pitch=52, roll=10):
        s.box((0, 0, 0), (1.5, 0.55, 0.06), DARK, 0.04)
        for i in range(27):
            s.box((i % 9 * 0.15 - 0.6, i // 9 * 0.15 - 0.15, -0.05), (0.11, 0.11, 0.05), WHITE)
    with s.at(1.25, -0.45, 0.7, yaw=22, roll=12):
        s.box((0, 0, 0), (1.15, 0.95, 0.14), STEEL, 0.07)
        s.rect(-0.49, -0.39, 0.98, 0.78, Paint("#50100a", glow=0.8), -0.075)
        with s.at(roll=90):
            for x in (-0.13, 0.17):
                ship.chevron(s, x - 0.05, 0, 0.33, RED, -0.08)
        s.tube([(0, -0.4, 0.1), (0.15, -0.6, 0), (-0.2, -0.8, 0)], 0.03, BLACK)
    with s.at(-0.25, 0.12, -0.8, roll=-38, pitch=-20, scale=0.92):
        spilling_mug(s)
    with s.at(-1.35, -0.2, 0.1, roll=28, yaw=20, scale=1.15):
        ship_gear.spanner(s)
    for x, y, z, roll in ((-1.15, 1.0, 0.6, -25), (1.55, 0.85, 0.9, 35)):
        with s.at(x, y, z, roll=roll, yaw=roll * 0.6, pitch=25, scale=2.4):
            ship.page(s)
    return s


def picture() -> Array:
    return paint(build(), CAMERA, LIGHT, HAZARD, SEED).image
