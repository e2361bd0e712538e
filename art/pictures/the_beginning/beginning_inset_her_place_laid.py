"""Inset: the table laid for two, with one plate untouched."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import house, keepings, sets
from art.props.answers_archive import FACE_UP
from art.props.answers_moods import SEED
from art.props.belongings import STEEL
from art.props.trilogy_moods import HOT


def picture() -> Array:
    s = Scene(SEED)
    with s.at(pitch=FACE_UP):
        house.tiles(s, (-3, 3, -2.4, 1.3), 0.3, [Paint(tint, ink=0) for tint in ("#984030", "#682820")])
    with s.at(y=-1.6):
        sets.room(s, "#401c18", 3.4, "#381c18")
        with s.at(-0.2, 0, 1.3, scale=2.5):
            house.chair(s)
    with s.at(-0.2, 0, 0.35, scale=0.72):
        keepings.plate(s)
        for x, z in ((-0.25, 0.2), (-0.33, -0.1), (0, 0.3)):
            s.ball((x, 0.14, z), (0.19, 0.14, 0.15), Paint("#f0cc78", glow=0.2))
        for x, z in s.rng.normal((0.2, -0.15), 0.11, (26, 2)):
            s.ball((x, 0.1, z), 0.055, Paint("#68a840", glow=0.3, ink=0.5), 5)
    for x in (-1.1, 0.7):
        with s.at(x, 0.03, 0.3, pitch=FACE_UP):
            s.box((0, -0.25, 0), (0.08, 0.6, 0.03), keepings.WHITE, 0.02)
            for dx in (-0.06, 0, 0.06) if x < 0 else (0,):
                s.box((dx, 0.24, 0), (0.035 if x < 0 else 0.14, 0.45, 0.03), keepings.WHITE, 0.01)
    with s.at(0.75, 0, -1.05, scale=0.6):
        keepings.plate(s)
        s.tube([(-0.6, 0.15, 0.3), (0.7, 0.17, -0.3)], 0.04, STEEL)
    return HOT.paint(s, Camera((0, 3.2, -3.3), (0, 0.1, 0.1), 35)).image
