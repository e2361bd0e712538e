"""Scene: running again, down a long road of doors, with the kitchen window lit and small behind him."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.figure import Pose
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import house, kin, scenes, threshold, wayside
from art.props.answers_archive import FACE_UP, WALNUT
from art.props.answers_moods import SEED
from art.props.wayside import Dusk

CAMERA = Camera((0, 2.5, -9), (0, 1.55, 4), 34)
SKY = Dusk("#141c30", "#685880", (0.76, 0.36, 0), "#9878d8", 0.2, 0.8)


def home(s: Scene) -> None:
    brick = Paint("#786058")
    s.box((0, 1.2, 1.5), (4, 2.4, 3), brick)
    for y in np.arange(0.2, 2.4, 0.2):
        s.line([(-2, y, -0.01), (2, y, -0.01)], 0.4)
    with s.at(0, 2.4, 1.5, yaw=90):
        s.prism([(-1.8, 0), (1.8, 0), (0, 1.4)], -2.2, 2.2, wayside.SLATE)
    s.box((-1.2, 3.7, 1.5), (0.5, 0.9, 0.5), brick)
    s.rect(0.15, 0.85, 1.4, 1.1, Paint("#ffb848", glow=1.5), -0.02)
    with s.at(z=-0.13):
        house.window(s, (0.15, 1.55, 0.85, 1.95), WALNUT)
    s.ball((0.52, 1.28, -0.05), (0.12, 0.14, 0.02), kin.HAIR)  # the boy, looking out
    s.ball((0.52, 0.95, -0.05), (0.2, 0.22, 0.02), kin.HAIR)
    with s.at(-1.45, 0, -0.04):
        house.door(s, house.CUPBOARD)


def picture() -> Array:
    s = Scene(SEED)
    with s.at(pitch=FACE_UP):
        s.rect(-150, -20, 300, 150, Paint("#68645c", ink=0))
    with s.at(z=60, scale=(3, 1, 1)):
        wayside.hills(s)
    with s.at(-6.6, 0, 8.5, yaw=-22, scale=0.72):
        home(s)
    wayside.dead_tree(s, (-9.6, 0, 11), (0.2, 1.5, 0), 0.16, 5)
    with s.at(-5.6, 0, 7, yaw=148):
        wayside.flagstones(s, 1.1, 0, 9, 0.42)
    with s.at(-0.6, 0, -2, yaw=19):
        wayside.flagstones(s, 2.5, -1, 60, 0.6)
        scenes.verge(s, 2.6, 0, 24, 110, -0.4)
        for x, z in ((-2.3, 9), (-2.2, 16), (-2, 26), (-1.8, 41), (-1, 62), (2, 75), (2.4, 44), (3.3, 27), (3.9, 13)):
            with s.at(x, 0, z, yaw=-12, roll=s.rng.normal(0, 2)):
                threshold.door(s, 0.45, 2.2)
        with s.at(0.75, 0.03, 2.6, yaw=22):
            stride = Pose(
                ((-0.24, 1.05, 0.36), (0.27, 0.98, -0.24)), ((-0.08, 0.26, -0.52), (0.08, 0.09, 0.42)), 0.9, 6, 16
            )
            with s.at(pitch=7):
                kin.walker(s, stride, -0.3)
    lamps = (
        Lamp((5, 3.5, 7), "#c0a0ff", 3.4, 8, (0, 0, 0), 110),
        Lamp((-5.6, 1.1, 7.4), "#ffb050", 4, 1.5),
        Lamp((-4, 6, -6), "#98b0d8", 0.5, 40),
    )
    light = Lighting(lamps, "#384050", "#484468", (18, 150), 0.45, 1.1, SKY.image(CAMERA, 7, scenes.SKY_SHAPE))
    return scenes.finish(s, CAMERA, light).image
