"""Inset: the veiled presence, grown small and plain, with its bundle set down on the back step."""

from dataclasses import replace

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import keepings, sets
from art.props.answers_moods import SEED, sky
from art.props.trilogy_moods import GOLD


def picture() -> Array:
    s = Scene(SEED)
    with s.at(y=-0.35):
        sets.lawn(s, "#b0b058")
    s.box((0, -0.15, -0.2), (2.7, 0.4, 1.3), Paint("#c8b090", wear=1.4), 0.04)
    s.box((0, -0.4, -0.9), (3.2, 0.4, 1.3), Paint("#a89078", wear=1.4), 0.04)
    linen = Paint("#f4e8d0", wear=0.5, glow=0.2)
    with s.at(0.3, 0.05, -0.1, scale=(0.68, 0.5, 0.6)):
        keepings.presence(s, replace(keepings.WHITE, glow=0.3), Paint("#687898", glow=0.15))
    with s.at(-0.62, 0.05, -0.4, scale=0.9):
        rings = [(0.56, 0, 0.05, 0.05), (0.46, 0, 0.22, 0.2), (0.26, 0, 0.4, 0.32), (0.07, 0, 0.38, 0.3)]
        things.drape(s, [*rings, (0, 0, 0.2, 0.2)], linen, 9, 0.08)
        s.ball((0, 0.57, -0.02), 0.075, linen)
        for side in (-1, 1):
            s.tube([(0, 0.57, 0), (side * 0.14, 0.7, 0), (side * 0.29, 0.7, 0)], [0.03, 0.075, 0.01], linen, squash=0.4)
    keepings.blossom(s, [(-1.7, 1.4, 0.4), (-1, 1.65, 0.3), (-0.35, 1.7, 0.3)], 0.03, 16, 0.1)
    dawn = sky("#c87838", "#f8b040", "#ffd878", (0.55, 0.45), 0.3) * 1.12
    sun = Lamp((1, 3, 4), "#ffd890", 2.5, 4)
    return GOLD.paint(s, Camera((0.3, 1.2, -4.5), (0, 0.8, 0), 35), sun, side=1, sky=dawn).image
