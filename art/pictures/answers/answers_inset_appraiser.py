"""Inset: her ring in its open box, under a jeweller's glass on a stand."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring, rounded, slab
from art.props import answers_archive as archive
from art.props import belongings, wayside
from art.props.answers_archive import BRASS, FACE_UP, PAPER, WALNUT
from art.props.answers_moods import DUST, SEED, key
from art.props.belongings import CREAM


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -2, 1.6, 0.6, WALNUT)
    archive.wall(s, 1.5, Paint("#6c5038"), 0.32)
    velvet, gold = Paint("#783030", wear=1.2), Paint("#f0c060", shine=0.8, glow=0.25)
    with s.at(-0.4, 0, -0.2, yaw=-16):
        s.box((0, 0.18, 0), (1.1, 0.36, 0.9), velvet, 0.06)
        s.ball((0, 0.35, 0), (0.5, 0.07, 0.4), CREAM)
        with s.at(0, 0.36, 0.45, pitch=14):
            slab(s, rounded(1.1, 1, 0.14) + (0, 0.5), 0, 0.16, velvet)
            s.flat(rounded(0.92, 0.82, 0.1) + (0, 0.5), Paint("#382830"), -0.01)
        with s.at(0, 0.6, -0.1):
            ring(s, 0.25, 0.055, gold)
            s.prism(
                [(0, 0.24), (0.17, 0.42), (0.1, 0.52), (-0.1, 0.52), (-0.17, 0.42)],
                -0.06,
                0.06,
                Paint("#c0e8f0", glow=1.1),
            )
            wayside.burst(s, (0, 0.42, 0.1), 0.42, 8)
    with s.at(0.95, 0, -0.1):
        lathe(s, [(0.32, 0), (0.28, 0.08), (0.05, 0.16), (0.04, 0.95)], BRASS)
        with s.at(-0.05, 1.0, 0, roll=98), s.at(pitch=-32):
            lathe(s, [(0.12, -0.25), (0.17, 0.1), (0.29, 0.28), (0.3, 0.45)], BRASS)
            s.ball((0, 0.42, 0), (0.28, 0.06, 0.28), Paint("#a8c8c8", glow=0.6, shine=1))
    with s.at(0.05, 0.04, -0.75, yaw=-65), s.at(pitch=FACE_UP, scale=0.75):
        belongings.tag(s, PAPER)
    return DUST.paint(
        s, Camera((0, 1.7, -4), (0, 0.62, 0), 35, roll=5), key((-0.8, 2.4, -2), (0, 0.6, 0), "#ffdca8", 2.8)
    ).image
