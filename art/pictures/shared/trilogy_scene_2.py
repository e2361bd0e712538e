"""Scene: the Door opens on the hallway of his childhood, with the light left on."""

from dataclasses import replace

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import house, kin, scenes, threshold, ward, wayside
from art.props.answers_archive import FACE_UP, WALNUT
from art.props.answers_moods import SEED

CAMERA = Camera((-0.1, 1.45, -6.4), (-0.25, 1.5, 0), 35)
HALF, HIGH = 1.12, 2.75


def hallway(s: Scene) -> None:
    papered = Paint("#e4c894", wear=0.6)
    archive.boards(s, 1.6, 0.1, 6, 0.25, house.PINE)
    s.box((-0.5, 0.01, 3), (0.75, 0.02, 5), house.GINGHAM)
    s.box((0, 3.3, 3.2), (3.2, 0.1, 5.8), house.GLOSS)
    with s.at(z=5):
        house.wall(s, (-1.6, 1.6, 0, 3.3), papered)
        house.sprigs(s, (-1.5, 1.5, 2.25, 3.2), 0.24)
        house.architrave(s, (-0.95, -0.1, 0, 2.05))
        with s.at(-0.95, 0, -0.04):
            house.door(s)
    for x, yaw, a, b in ((-1.5, -90, 0.3, 5.0), (1.5, 90, -5.0, -0.3)):
        with s.at(x, yaw=yaw):
            house.wall(s, (a, b, 0, 3.3), papered)
            house.sprigs(s, (a, b, 0.2, 3.2), 0.24)
    with s.at(1.02, 0, 2.2):
        house.stairs(s, 11, 0.95)
    with s.at(0.1, 2.1, 4.9):  # his yellow jumper, on its hook
        things.drape(s, [(-0.3, 0, 0.04, 0.05), (-0.42, 0, 0.18, 0.08), (-0.95, 0, 0.2, 0.1)], kin.JUMPER)
    with s.at(0.36, 0, 1.7):
        lathe(s, [(0.2, 0), (0.04, 0.1), (0.05, 0.68), (0.3, 0.72), (0.3, 0.77), (0, 0.77)], WALNUT)
        with s.at(y=0.77, scale=0.68):
            things.lamp(s, Paint("#f8b858", glow=1.3, core="#ffe8b0"))


def picture() -> Array:
    s = Scene(SEED)
    with s.at(pitch=FACE_UP):
        house.tiles(s, (-6, 6, -3.5, 0.1), 0.9, [Paint(t, mirror=0.3, ink=0.8) for t in ("#8c9098", "#787c88")])
    with s.at(0.55):
        hallway(s)
        for side in (-1, 1):
            for i in range(7):
                w, y = 0.42 + 0.12 * (i % 2), HIGH / 7 * (i + 0.5)
                with s.at(z=-0.3):
                    wayside.block(s, side * (HALF + w / 2), y, w, HIGH / 7 - 0.02, wayside.SLATE, 0.6)
                s.rect(side * (HALF + 0.2) - 0.2, y + 0.17, 0.4, 0.05, threshold.VIOLET, -0.26)
            with s.at(scale=(side, 1, 1)):
                archive.bookcase(s, HALF + 0.45, 6, 10, 0.42)
        with s.at(z=-0.35):
            wayside.masonry(s, -HALF - 0.6, HALF + 0.6, HIGH, HIGH + 1.3, 0.43, wayside.SLATE)
        s.rect(-HALF, HIGH - 0.02, 2 * HALF, 0.03, threshold.VIOLET, -0.3)
    with s.at(-0.12, 0, -0.55, yaw=22):
        kin.walker(s, replace(kin.STAND, hands=((-0.33, 0.9, 0.02), (0.27, 0.9, 0.08)), nod=2))
        with s.at(-0.38, 0.82, 0, scale=0.55):
            ward.bag(s)
    lamps = (
        Lamp((0.75, 1.7, 1.1), "#ffc070", 3.2, 2.6, (0, 0, -2), 130),
        Lamp((0.5, 2.2, 3), "#ffc880", 1.6, 1.8),
        Lamp((-3, 3, -4), "#b0c4e8", 0.85, 7),
    )
    return scenes.finish(s, CAMERA, Lighting(lamps, "#363c4a", "#403830", (20, 80), 0.4, 1.12)).image
