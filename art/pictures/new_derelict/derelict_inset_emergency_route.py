"""Inset: one of the crew runs for a round service hatch while the main door shuts beside it."""

from dataclasses import replace

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe, ring, slab
from art.props import ship, ship_gear
from art.props.ship import BLACK, CYAN, DARK, STEEL, TEAL
from art.props.ship_gear import CHROME, GOLD, REWARD

SEED = 17
CAMERA = Camera((0.1, 1.6, -5.4), (0.1, 1.2, 0), 44)
LIGHT = Lighting(
    (
        Lamp((1, 4, -3.5), "#f0fcff", 2.2, 5, (0, 1, 0), 110),
        Lamp((-0.6, 1.4, -0.5), "#ffd890", 1.6, 1.4),
        Lamp((1.6, 2.2, -0.6), "#ff4420", 1.4, 0.6),
    ),
    ambient="#485458", occlusion=0.35, exposure=1.08,
)  # fmt: skip
PLATE = Paint("#68949c", wear=0.4, hatch=0.6)
RUN = figure.Pose(((-0.22, 1.3, 0.5), (0.24, 1.0, -0.3)), ((-0.09, 0.42, -0.62), (0.09, 0.12, 0.42)), 0.88, 20, -12)


def hatch(s: Scene) -> None:
    for i, tint in enumerate(("#287c88", "#48a8b0", "#84d8d4", "#c8f0d8")):
        with s.at(z=i * 0.7):
            s.frame(circle(0.98, 12), circle(1.3, 12), 0.1, 0.8, Paint(tint, glow=1, ink=0.3))
            s.frame(circle(0.93, 12), circle(0.98, 12), 0.1, 0.16, replace(CYAN, ink=0.5))
    s.flat(circle(1.2), Paint("#ffe8a8", glow=1.25, wear=2), 2.9)
    s.box((0, -0.85, 1.5), (0.9, 0.05, 2.8), STEEL)
    with s.at(pitch=-90):
        lathe(s, [(0.98, -0.1), (0.98, 0.25), (1.07, 0.3), (1.22, 0.3), (1.27, 0)], GOLD)
    for x, y in circle(1.145, 14):
        s.ball((x, y, -0.3), 0.035, DARK, 5)
    with s.at(-1.15, 0, -0.3, yaw=-85), s.at(-0.95):
        slab(s, circle(0.98), -0.07, 0.07, TEAL)
        with s.at(z=-0.2):
            ring(s, 0.42, 0.045, CHROME)
            for x, y in circle(0.42, 5):
                s.tube([(0, 0, 0.1), (x, y, 0)], 0.03, CHROME)


def build() -> Scene:
    s = Scene(SEED)
    ship_gear.deck(s, "#748080")
    for x, y, w, h in ((-4, 0, 2.4, 4), (0.5, 0, 3, 4), (-1.6, 2.3, 2.1, 1.7), (-1.6, 0, 2.1, 0.2)):
        s.rect(x, y, w, h, BLACK, 0.01)
        ship.greeble(s, x, y, w, h, PLATE, 2)
    with s.at(-0.55, 1.25):
        s.frame(circle(1.1, 12), circle(1.6, 12), 0.02, 0.1, PLATE)
        hatch(s)
    with s.at(1.5, 0, -0.2):
        ship.shutter(s, 1.3, 0.3, 2.6)
        s.rect(-0.65, 0, 1.3, 0.3, Paint("#701408", glow=0.8), 0.08)
        with s.at(0, 1.9, -0.2):
            ship.beacon(s)
    with s.at(-0.38, 0.3, -0.35, yaw=-62, scale=0.95):
        ship_gear.silhouette(s, RUN)
    for x, z, yaw in ((0.95, -1.75, -150), (0.5, -1.45, -145), (0.05, -1.1, -140)):
        with s.at(x, 0.012, z, yaw=yaw, pitch=90):
            ship.chevron(s, 0, 0, 0.4, replace(ship.AMBER, ink=1.6), 0)
    return s


def picture() -> Array:
    return paint(build(), CAMERA, LIGHT, replace(REWARD, vignette=0.45, hatch=0.6, grit=0.6, wash=0.7), SEED).image
