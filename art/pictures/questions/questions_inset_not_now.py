"""Inset: a kitchen drawer being shut on an envelope, one corner sticking out."""

from dataclasses import replace

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import house, keepings, kin, sets
from art.props.answers_archive import SOOT, WALNUT
from art.props.answers_moods import SEED
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    s.box((0, 0.2, 0.8), (5, 2.9, 1), Paint("#408884"))
    s.box((0, 1.72, 0.7), (5, 0.16, 1.1), Paint("#306c70"))
    sets.tiled(s, "#68b0a8", 1.2)
    s.rect(-1.02, 0.42, 2.04, 0.86, SOOT, 0.29)
    for x, y, z in ((0, 0.8, -0.08), (0, -0.12, 0.27), (-2.2, 0.85, 0.27), (2.2, 0.85, 0.27)):
        painted = Paint("#e8b858" if z < 0 else "#489890", wear=0.7)
        s.box((x, y, z), (2.1, 0.8, 0.1), painted, 0.03)
        s.box((x, y, z - 0.04), (1.8, 0.54, 0.06), painted, 0.02)
        with s.at(x, y - 0.08, z - 0.08, scale=(1.5, 0.9, 1)):
            s.ball((0, 0, 0), (0.16, 0.13, 0.1), WALNUT)
    for x in (-0.98, 0.98):
        s.box((x, 0.78, 0.15), (0.06, 0.7, 0.4), house.PINE)
    with s.at(-0.15, 1.2, 0.1, roll=27, pitch=6, scale=1.2):
        things.envelope(s, replace(keepings.WHITE, glow=0.4, ink=1.3))
        s.rect(0.3, 0.1, 0.15, 0.18, keepings.RED, -0.03)
    with s.at(1.08, 0.62, -0.3, roll=68, scale=5), s.at(pitch=-78), s.at(roll=180):
        figure.hand(s, Paint("#e0b088", wear=0.2, hatch=0.4), kin.SHIRT, 6)
    return KIND.paint(s, Camera((0.7, 1.9, -4.2), (0.1, 1.05, 0), 35)).image
