"""Inset: scales that weigh a parent's watch against one small day's sun."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_archive import AMBER, BRASS, FACE_UP
from art.props.answers_moods import RELIEF, SEED, key

CAMERA = Camera((0, 1.3, -4.8), (0, 0.98, 0), 35)
ARM = 0.85


def pan(s: Scene) -> None:
    archive.lathe(s, [(0.01, -0.13), (0.2, -0.11), (0.34, -0.06), (0.42, 0)], BRASS)
    with s.at(pitch=FACE_UP):
        archive.hoop(s, 0.42, 0.016, BRASS)
    for x, z in ((-0.41, -0.05), (0.41, -0.05), (0, 0.41)):
        s.tube([(x, 0, z), (0, 1.0, 0)], 0.009, BRASS, sides=4)


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -1.8, 1.2, 0.5, Paint("#b08c5c"))
    archive.wall(s, 1.1, Paint("#387084", wear=0.5, hatch=0.4))
    archive.lathe(
        s, [(0.42, 0), (0.38, 0.07), (0.12, 0.16), (0.06, 0.3), (0.1, 0.45), (0.05, 0.65), (0.04, 1.6)], BRASS
    )
    s.ball((0, 1.55, -0.04), 0.1, BRASS)
    s.tube([(0, 1.6, 0), (0, 1.88, 0)], [0.03, 0.055, 0.004], BRASS)
    for side in (-1, 1):
        tip = 1.5 + side * 0.06
        s.tube([(0, 1.55, 0), (side * 0.35, tip + 0.11, 0), (side * 0.7, tip, 0), (side * (ARM + 0.05), tip + 0.04, 0)],
               [0.055, 0.025], BRASS)  # fmt: skip
        with s.at(side * ARM, tip - 1, 0):
            pan(s)
    with s.at(-ARM, 0.68, -0.12, roll=10, pitch=8, scale=0.245):
        things.watch(s)
    things.chain(s, [(-0.92, 1.05, -0.1), (-1.15, 0.7, -0.25), (-1.1, 0.44, -0.38), (-1.05, 0.1, -0.4)], 16, BRASS)
    with s.at(ARM, 0.78, -0.05):
        s.ball((0, 0, 0), 0.19, Paint("#ffb840", glow=1.2, core="#fff4c0", ink=0.4, wear=0.3), 14)
        for x, y in archive.circle(1, 11, -20, 200):
            s.tube([(x * 0.23, y * 0.23, 0), (x * 0.33, y * 0.33, 0)], [0.016, 0.003], AMBER, sides=4)
    return RELIEF.paint(
        s, CAMERA, key((-1.2, 2.8, -2.6), (0, 1, 0), "#fff0d0", 2.3), Lamp((ARM, 0.9, -0.1), "#ffc060", 2.2, 0.9)
    ).image
