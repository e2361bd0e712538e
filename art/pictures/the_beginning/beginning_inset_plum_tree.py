"""Inset: the plum tree, heavy with fruit, and a ladder against it."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import keepings, sets
from art.props.answers_moods import SEED, sky
from art.props.trilogy_moods import GOLD


def picture() -> Array:
    s = Scene(SEED)
    sets.lawn(s, "#989848")
    with s.at(scale=1.05):
        keepings.plum_tree(s, 5)
    with s.at(scale=0.55):
        archive.ladder(s, (1.6, 0, -1.1), (0.55, 2.5, -0.75), (1, 0, -0.3), Paint("#e8c890", glow=0.2))
    for x, z in s.rng.normal((-0.3, -0.3), (0.5, 0.25), (9, 2)):
        s.ball((x, 0.05, z), 0.055, keepings.PLUM, 6)
    dawn = sky("#d88838", "#f8b848", "#ffe8a0", (0.5, 0.45), 0.36) * 1.1
    return GOLD.paint(s, Camera((0, 1, -5.1), (0, 1.08, 0), 35), dim=1.3, sky=dawn).image
