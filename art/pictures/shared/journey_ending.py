"""Scene: he sits on the step of the last Door with his boots off, in the morning light."""

from dataclasses import replace

from art.paintkit import flora
from art.paintkit.camera import Camera
from art.paintkit.figure import Pose
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import kin, scenes, threshold, wayside
from art.props.answers_archive import WALNUT
from art.props.answers_moods import SEED
from art.props.wayside import Dusk

CAMERA = Camera((0.1, 1.0, -5.7), (0.1, 1.4, 0), 35)
SKY = Dusk("#58a0b8", "#ffd088", (0.76, 0.5, 0.045), "#fff0b8", 0.22, 0.3)
RESTING = Pose(((-0.14, 0.56, 0.44), (0.14, 0.56, 0.44)), ((-0.14, 0.09, 0.78), (0.14, 0.09, 0.56)), 0.42, 14, -2)


def picture() -> Array:
    s = Scene(SEED)
    wayside.ground(s, 0.2, 1.5, 9, Paint("#889858", ink=0))
    things.grass(s, 300, (-5, -1.4), (6, 7), 0.13)
    with s.at(9.5, 0, 17):
        flora.tree(s, 4, WALNUT, Paint("#487040", ink=0.3), 500)
    wayside.birds(s, (2.6, 4.6, 12), 1.1, 7, 0.3)
    with s.at(-1.45, 0, 0.9, yaw=-48):
        scenes.steps(s, 1, 1, 0.31)
        with s.at(0, 0.32, 0.1):
            threshold.door(s, 0.58, 2.25, ajar=24)
        with s.at(0.3, 0, -0.86, yaw=146):
            kin.body(s, RESTING, Paint("#585058", wear=0.6), shoe=replace(kin.SKIN, glow=0.3))
        with s.at(-0.45, 0.34, -0.72, scale=1.1):
            kin.hat(s)
    for x, z, yaw in ((-1.15, -0.95, 12), (-0.75, -0.85, -8)):
        with s.at(x, 0, z, yaw=yaw, scale=0.33):
            kin.boot(s, Paint("#8c5430", wear=0.6))
    lamps = (Lamp((12, 5, 5), "#ffd898", 3, 40, (0, 0.5, 0), 40), Lamp((3, 4, -8), "#f8e8d8", 0.8, 40))
    light = Lighting(lamps, "#586064", "#d8c8a0", (14, 100), 0.35, 1.18, SKY.image(CAMERA, 2, scenes.SKY_SHAPE))
    return scenes.finish(s, CAMERA, light).image
