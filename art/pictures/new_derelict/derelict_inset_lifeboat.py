"""Inset: a length of corridor cast off into space in a lifebuoy collar, its lights and crew still at work."""

import numpy as np

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, grid, mix, noise, rgb, step
from art.paintkit.scene import Paint, Scene, chamfer
from art.paintkit.shapes import ring
from art.props import ship, ship_gear
from art.props.ship import AMBER, BLACK, DARK, OCHRE, RED, RUST, STEEL, TEAL, WHITE
from art.props.ship_gear import HAZARD

SEED = 14
CAMERA = Camera((0, 0.4, -11), (0, 0, 0), 38)
ORANGE = Paint("#f05820", wear=1.3)


def space() -> Array:
    rng, shape = np.random.default_rng(SEED), (600, 600)
    x, y = grid(shape)
    sky = mix(rgb("#0c141c"), rgb("#28384c"), step(-1, 2, noise(rng, shape, 200, 5)))
    sky = mix(sky, rgb("#ffffff") * 1.2, step(2.2, 2.6, noise(rng, shape, 4.5)))
    r = np.hypot(x - 640, y - 1000)
    sky = mix(sky, rgb("#5ca0b8"), np.exp(-abs(r - 540) / 24) * 0.7)
    cloud = mix(rgb("#284858"), rgb("#88a8ac"), step(-1, 1.5, noise(rng, shape, 70, 5, tall=0.3)))
    return mix(sky, cloud, step(541, 538, r))


LIGHT = Lighting(
    (
        Lamp((2, 6, -8), "#e8f0f4", 2.9, 11, (0, 0, 0), 70),
        Lamp((-0.9, 0.3, -0.2), "#b0f4ff", 3, 1.3),
        Lamp((4, 1.2, 2.4), "#ff4420", 7, 1.8),
    ),
    ambient="#28303a", fog_range=(60, 200), sky=space(),
)  # fmt: skip


def corridor(s: Scene) -> None:
    inner, outer = chamfer(2.4, 2.6, 0.65), chamfer(2.7, 2.9, 0.75)
    s.frame(inner, outer, 0, 4.4, WHITE)
    for z in (1.1, 2.2, 3.3, 4.3):
        s.frame(outer, outer * 1.08, z - 0.1, z + 0.1, STEEL)
        s.frame(inner * 0.93, inner, z - 0.06, z + 0.06, TEAL)
    with s.at(1.36, 0, 0, yaw=-90):
        for x in (0.65, 1.65, 2.75, 3.8):
            s.flat(chamfer(0.55, 0.5, 0.12) + (x, 0.25), AMBER, -0.01)
        ship.stripes(s, 0, -0.6, 4.3, 0.3, -0.01)
    with s.at(-1.19, 0, 0, yaw=-90):
        for i, tint in enumerate(("#c8f8f4", "#80d4dc", "#50a8b8", "#388494")):
            s.rect(i * 1.1, -0.65, 1.1, 1.3, Paint(tint, glow=0.95), -0.004)
    s.box((-0.3, 1.27, 2), (0.3, 0.05, 3.6), ship.TUBE)
    with s.at(z=-0.1):
        for i in range(8):
            ring(s, 1.66, 0.36, ORANGE if i % 2 else WHITE, 45 * i - 22.5, 45 * i + 22.5)
        for a in range(0, 360, 90):  # grab ropes
            with s.at(roll=a):
                s.tube([(1.85, 0, -0.3), (1.98, 0.85, -0.3), (0.85, 1.98, -0.3), (0, 1.85, -0.3)], 0.03, OCHRE, sides=5)
    with s.at(-0.2, -1.3, 0.3, yaw=150, scale=1.2):
        ship_gear.silhouette(s, figure.READ)
    with s.at(0.2, 1.7, 1.7, scale=1.8):
        ship.beacon(s)
    for x, y in outer:  # parted cables
        drift = s.rng.normal(0, 0.3, 2)
        s.tube([(x, y, 4.4), (x * 1.05, y * 1.1, 5), (x + drift[0], y * 1.2 + drift[1], 5.7)], 0.05, RUST, sides=5)


def build() -> Scene:
    s = Scene(SEED)
    with s.at(-1.0, -0.2, -1.4, roll=14), s.at(yaw=33):
        corridor(s)
        with s.at(z=7):  # the hull that it left
            s.rect(-3.5, -1.8, 14, 11, BLACK, 0.02)
            ship.greeble(s, -3.5, -1.8, 14, 11, DARK, 7)
            s.frame(chamfer(2.9, 3.1, 0.8), chamfer(3.2, 3.4, 0.9), -0.2, 0, RED)
    return s


def picture() -> Array:
    return paint(build(), CAMERA, LIGHT, HAZARD, SEED).image
