"""Backgrounds and cameras for the trilogy's insets. Floors and table tops lie at y = 0."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import house, ward, wayside
from art.props.answers_archive import FACE_UP, OAK

FRONT = Camera((0.6, 1.45, -4.3), (0, 0.95, 0), 35)  # a subject up to two metres tall
OVER = Camera((0.3, 2.3, -3.9), (0, 0.55, 0), 35)  # things standing on a table
ABOVE = Camera((0, 3.9, -2.7), (0, 0.1, 0), 35)  # things lying flat
GREEN, OCHRE, EMBER, SLATE, HONEY, TEAL = "#587868", "#746c44", "#843828", "#586478", "#8c6038", "#58a8a4"


def lino(s: Scene, tint: str = "#68786c", size: float = 0.7, far: float = 4) -> None:
    with s.at(pitch=FACE_UP):
        house.tiles(s, (-4.2, 4.2, -2.8, far), size, [Paint(tint, mirror=0.3, ink=0.7)])


def chequer(s: Scene, light: str = "#a88068", dark: str = "#6c3828", size: float = 0.55) -> None:
    with s.at(pitch=FACE_UP):
        house.tiles(s, (-4.4, 4.4, -2.8, 4), size, [Paint(light, ink=0.8), Paint(dark, ink=0.8)])


def hospital(s: Scene, z: float = 1, tint: str = GREEN) -> None:
    """Linoleum, and a wall with a dark dado."""
    lino(s, far=z)
    archive.wall(s, z, Paint(tint))
    s.box((0, 0.45, z), (9, 0.9, 0.03), Paint("#38544c"))
    s.box((0, 0.9, z), (9, 0.07, 0.08), ward.VENEER)


def room(s: Scene, wall: str, z: float = 1.2, wood: str = "#60442c", paper: float = 0) -> None:
    """Boards, which serve for a floor or a table, before a plain or papered wall."""
    archive.boards(s, 4, -2.4, z + 0.1, 0.55, Paint(wood))
    archive.wall(s, z, Paint(wall), paper)


def bright(s: Scene, z: float = 1.2) -> None:
    """A reward's ground: pale pine under teal."""
    room(s, TEAL, z, "#d8b870")


def tiled(s: Scene, tint: str, z: float = 1, size: float = 0.45) -> None:
    house.tiles(s, (-3.6, 3.6, -1.8, 3.6), size, [Paint(tint, ink=0.8, shine=0.2)], z)


def windowed(s: Scene, hole: house.Span, wall: str, z: float = 0.8, frame: Paint = house.GLOSS) -> None:
    """A wall with a window onto the sky."""
    with s.at(z=z):
        house.wall(s, (-6, 6, -3, 6), Paint(wall), [hole])
        house.window(s, hole, frame)


def mat(s: Scene, w: float, d: float, tint: str = "#a87c44") -> None:
    """A coir doormat."""
    s.box((0, 0.02, 0), (w, 0.04, d), Paint("#5c3c24"))
    s.box((0, 0.03, 0), (w - 0.2, 0.05, d - 0.2), Paint(tint, wear=1.5))
    for x, z in s.rng.uniform((0.12 - w / 2, 0.12 - d / 2), (w / 2 - 0.12, d / 2 - 0.12), (240, 2)):
        s.line([(x, 0.058, z), (x + 0.02, 0.09, z + 0.03)], 0.6)


def rain(s: Scene, count: int, z: float = -0.6) -> None:
    for x, y in s.rng.uniform((-1.7, -0.4), (1.7, 2.6), (count, 2)):
        wayside.streak(s, [(x, y, z), (x - 0.07, y - 0.34, z)], 0.006, Paint("#c0d8d8", glow=0.7, ink=0))


def treads(s: Scene, tint: str) -> None:
    """Bare stairs from close by, with one tread at y = 0."""
    for i in range(-2, 4):
        with s.at(0, i * 0.95, i * 1.5):
            archive.boards(s, 4, -0.85, 0.7, 0.8, Paint(tint))
            s.box((0, -0.55, -0.7), (8, 0.9, 0.05), Paint("#384050"))


def lawn(s: Scene, tint: str) -> None:
    """Rough grass, out to the garden fence."""
    with s.at(pitch=FACE_UP):
        s.rect(-12, -6, 24, 12, Paint(tint, ink=0))
    things.grass(s, 110, (-2.6, -1.5), (2.6, 4), 0.18)
    with s.at(z=6):
        for x in np.arange(-5, 5, 0.3):
            wayside.plank(s, x, 0.3, 0.27, 0.9, OAK)
