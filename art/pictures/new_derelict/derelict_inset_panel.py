"""Inset: a lit locker full of the right tools, barred and padlocked."""

from art.paintkit.camera import Camera
from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import ship, ship_gear
from art.props.ship import BLACK, DARK, RUST, STEEL
from art.props.ship_gear import HAZARD

SEED = 15
CAMERA = Camera((1.3, -0.5, -4.8), (0, -0.03, 0), 41, roll=8)
LIGHT = Lighting(
    (
        Lamp((-1.2, 2.2, -2.8), "#d8ecf0", 2.6, 3, (0, 0, 0), 100),
        Lamp((0.4, -1.2, -1.1), "#ff4420", 3, 1),
        Lamp((1.4, 1.3, -0.9), "#ff4420", 3, 0.8),
    ),
    ambient="#242c32", occlusion=0.3,
)  # fmt: skip
TOOL = Paint("#2c3438", shine=0.3)


def tools(s: Scene) -> None:
    with s.at(-0.85, 0.05, scale=1.45):
        ship_gear.spanner(s, TOOL)
    with s.at(-0.02, 0.1):  # hammer
        s.tube([(0, -0.8, 0), (0, 0.6, 0)], [0.08, 0.055], RUST)
        s.box((-0.08, 0.6, 0), (0.44, 0.26, 0.16), TOOL, 0.04)
        s.prism([(0.14, 0.5), (0.42, 0.44), (0.32, 0.64), (0.14, 0.72)], -0.06, 0.06, TOOL)
    with s.at(0.78, 0.35):  # pliers
        for k in (-1, 1):
            s.tube([(0, 0, 0), (k * 0.14, -0.3, 0), (k * 0.2, -0.65, 0), (k * 0.15, -1, 0)], 0.055, RUST)
            s.prism([(0, -0.08), (k * 0.16, 0.1), (k * 0.15, 0.3), (k * 0.07, 0.5)], -0.04, 0.04, TOOL)
        s.ball((0, 0, 0), (0.12, 0.12, 0.08), TOOL)


def build() -> Scene:
    s = Scene(SEED)
    ship_gear.wall(s, 0.3, DARK)
    for i, tint in enumerate(("#2c8494", "#50b0bc", "#84dce0")):
        s.flat(chamfer(2.7 - i * 0.3, 2.2 - i * 0.25, 0.3), Paint(tint, glow=0.85, ink=0.3, wear=2), 0.12 - i * 0.01)
    with s.at(z=-0.02):
        tools(s)
    s.frame(chamfer(2.6, 2.1, 0.28), chamfer(3.05, 2.55, 0.4), -0.22, 0.3, STEEL)
    ship_gear.bolts(s, 2.6, 2.1, -0.22, 0.06)
    for y, roll, z in ((-0.35, 14, -0.3), (-0.42, -17, -0.38)):
        with s.at(0, y, z, roll=roll):
            s.box((0, 0, 0), (3.5, 0.3, 0.07), DARK)
            ship.stripes(s, -1.7, -0.12, 3.4, 0.24, -0.04, Paint("#f0b83c", wear=2))
    with s.at(0.1, -0.68, -0.62, roll=-5, scale=0.78):
        ship_gear.padlock(s, Paint("#d83820", glow=0.4, wear=2), BLACK)
    with s.at(1.05, 1.25, -0.4, scale=1.2):
        ship.beacon(s)
    return s


def picture() -> Array:
    return paint(build(), CAMERA, LIGHT, HAZARD, SEED).image
