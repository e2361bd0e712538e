"""Inset: her garden shoes, side by side at the edge of the doormat."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, ring, rounded, slab
from art.props import sets
from art.props.answers_archive import FACE_UP, OAK, SOOT, WALNUT
from art.props.answers_moods import SEED
from art.props.belongings import CREAM
from art.props.sets import OVER
from art.props.trilogy_moods import HOT


def shoe(s: Scene) -> None:
    rubber = Paint("#60a868", shine=0.4, glow=0.25)
    with s.at(pitch=FACE_UP):
        slab(s, rounded(1.04, 0.42, 0.2), -0.08, 0, Paint("#c8a068"))
    s.ball((0.04, 0.08, 0), (0.47, 0.17, 0.2), rubber, 14)
    with s.at(-0.2, 0.02, 0, scale=(1.55, 1, 1)):
        lathe(s, [(0.19, 0), (0.195, 0.12), (0.17, 0.25)], rubber, smooth=True)
        lathe(s, [(0, 0.255), (0.165, 0.255)], SOOT)
        with s.at(y=0.255, pitch=90):
            ring(s, 0.17, 0.018, CREAM)
    for x in s.rng.uniform(0, 0.45, 7):
        s.ball((x, 0.09, -0.19 + x**2 * 0.4), (0.05, 0.035, 0.025), WALNUT, 5)


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, sets.EMBER, 1.4, "#583020")
    s.box((0, 0.18, 1.38), (8, 0.36, 0.06), OAK)
    with s.at(1.2, 0, 0.3, yaw=5):
        sets.mat(s, 2, 1.5)
    for x, z, yaw in ((-0.45, -0.42, 28), (0.0, 0.25, 18)):
        with s.at(x + 0.15, 0.06, z, yaw=yaw, scale=1.5):
            shoe(s)
    return HOT.paint(s, replace(OVER, eye=(0.3, 2.6, -3.7), target=(0, 0.3, 0))).image
