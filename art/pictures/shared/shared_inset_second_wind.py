"""Inset: the traveller rises on a crest, fist raised, inside a curling gust."""

import numpy as np

from art.paintkit import flora
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import traveller, wayside
from art.props.traveller import Stance
from art.props.wayside import Dusk

CAMERA = Camera((0, 0.5, -4.6), (0, 1.24, 0), 34)
RISEN = Stance((-0.05, 0.96), -5, ((-0.4, 1.0), (0.42, 1.88)), ((-0.3, 0.12), (0.34, 0.4)), (8, -5), -10, (-1.0, 0.22))


def gust(s: Scene, centre: tuple[float, float], radius: float) -> None:
    """Three strands that blow along x and wind up in a curl."""
    turn = np.linspace(0, 2.7 * np.pi, 16)
    for strand, tint in enumerate(("#c8fff0", "#60e0d4", "#60e0d4")):
        r = (radius + 0.055 * strand) * (1 - turn / 11)
        curl = np.column_stack([r * np.sin(turn), -r * np.cos(turn)])[: 16 - 4 * strand]
        lead = [
            (-d, curl[0, 1] - 0.12 * np.sin(d * 1.6) ** 2 - 0.1 * d) for d in np.linspace(2.4 - 0.3 * strand, 0.25, 8)
        ]
        path = np.insert(np.vstack([lead, curl]) + centre, 2, 0.4, 1)
        wayside.streak(s, path, 0.034 - 0.009 * strand, Paint(tint, glow=1.2, ink=0.4))


def build() -> Scene:
    s = Scene(28)
    with s.at(0, -1.2, 0):
        wayside.hills(s)
        s.box((0, -0.5, 40), (200, 1, 70), Paint("#44565a", ink=0))
    for centre, radii in (
        ((-0.3, -0.42, 0), (1.0, 0.5, 0.7)),
        ((0.5, -0.1, 0), (0.42, 0.47, 0.5)),
        ((1.1, -0.5, 0.2), (0.6, 0.4, 0.5)),
    ):
        wayside.boulder(s, centre, radii)
    for x in (-0.95, -0.7, 0.0, 0.95, 1.2):
        wayside.tuft(s, x, -0.15, -0.1, 0.36, 0.8)
    traveller.traveller(s, RISEN, traveller.BACKLIT)
    with s.at(scale=(-1, 1, 1)):
        gust(s, (0.85, 1.0), 0.32)
        gust(s, (-0.85, 1.55), 0.25)
    for x, y in s.rng.uniform((-1.3, 0.4), (1.3, 2.2), (16, 2)):
        with s.at(x, y, 0.3, roll=s.rng.uniform(-160, 0)):
            flora.leaf(s, s.rng.uniform(0.12, 0.2), Paint("#f0b848", glow=0.6), veins=0)
    return s


def picture() -> Array:
    sky = Dusk("#28808c", "#40a0a0", (0.47, 0.36, 0.1), "#fff4c8", 0.15, 0.35)
    return wayside.inset(build(), CAMERA, wayside.outdoors(CAMERA, sky, wayside.sunlight((5, 4, -1), 2)))
