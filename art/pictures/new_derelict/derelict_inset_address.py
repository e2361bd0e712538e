"""Inset: a loudspeaker whose speech trails off into three dots, over crew who are still listening."""

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring
from art.props import ship_gear
from art.props.ship import AMBER, BLACK, DARK, STEEL, WHITE
from art.props.ship_gear import HAZARD

SEED = 11
CAMERA = Camera((0, -0.5, -5), (0, 0, 0), 42, roll=7)
LIGHT = Lighting(
    (
        Lamp((-2, 2.6, -2.6), "#d8f0f4", 4.2, 3.2, (-0.7, 0, 0), 90),
        Lamp((0.7, 0.2, -0.8), "#ff8030", 2.4, 0.9),
        Lamp((0.5, -1.0, 0.7), "#ff6830", 9, 1.2),
    ),
    ambient="#242c32", occlusion=0.4,
)  # fmt: skip


def build() -> Scene:
    s = Scene(SEED)
    ship_gear.wall(s, 1.8, Paint("#566064"))
    with s.at(-1.5, 0.3, 0.3):
        with s.at(yaw=20, roll=-92, scale=1.05):
            ship_gear.horn(s, WHITE, Paint("#681408", glow=0.5))
        s.tube([(0, 0, 0), (0, 2.4, 0)], 0.08, STEEL)
        s.box((0, 0.4, 0), (0.3, 0.28, 0.3), DARK, 0.06)
        s.tube([(-0.1, 0, 0), (-0.35, -0.6, 0), (-0.1, -1, 0.5), (-0.7, -0.7, 1.5)], 0.035, BLACK)
    with s.at(-0.45, 0.2, -0.7):
        for radius, spans in (
            (0.85, [(-38, 38)]),
            (1.07, [(-38, -14), (-8, 38)]),
            (1.29, [(-36, -27), (14, 21), (27, 37)]),
        ):
            for start, end in spans:
                ring(s, radius, 0.04, AMBER, start, end)
        for i in range(3):
            s.ball((1.33 + i * 0.26, 0, 0), 0.095, Paint("#f01808", glow=1.5, core="#ffb060"))
    for x, y, z, yaw in ((-0.55, -2.75, -0.3, 10), (0.35, -2.65, 0.1, -25), (1.2, -2.5, -0.2, -55)):
        with s.at(x, y - 0.05, z, yaw=yaw, scale=1.25):
            ship_gear.silhouette(s, figure.Pose(nod=-25))
    return s


def picture() -> Array:
    return paint(build(), CAMERA, LIGHT, HAZARD, SEED).image
