"""Inset: the house key, lying on the mat under the letterbox."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import belongings, house, sets
from art.props.answers_archive import BRASS, FACE_UP
from art.props.answers_moods import SEED
from art.props.sets import OVER
from art.props.trilogy_moods import RAIN


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, "#384868", 1, "#404450")
    s.box((0, 0.98, 0.97), (1.3, 0.36, 0.08), BRASS, 0.05)
    s.rect(-0.52, 0.89, 1.04, 0.16, Paint("#d8e8ff", glow=1.1), 0.92)
    with s.at(z=-0.15):
        sets.mat(s, 2.8, 1.8, "#686058")
    with s.at(-0.35, 0.16, -0.2, yaw=-74, pitch=FACE_UP, scale=1.5):
        belongings.key(s, Paint("#ffc040", glow=0.5, shine=0.6, ink=1.3))
    with s.at(-0.55, 0.1, -0.3, yaw=30, pitch=FACE_UP, scale=0.6):
        belongings.tag(s, replace(house.GINGHAM, glow=0.4))
    return RAIN.paint(s, replace(OVER, eye=(0.3, 2.7, -3.6), target=(0, 0.35, 0))).image
