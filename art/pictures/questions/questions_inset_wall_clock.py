"""Inset: a plain clock over a row of plastic chairs, under a strip light."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.paintkit.shapes import stroke
from art.props import house, keepings, sets, ward
from art.props.answers_archive import IRON
from art.props.answers_moods import SEED
from art.props.trilogy_moods import ASH


def picture() -> Array:
    s = Scene(SEED)
    sets.hospital(s, 0.5)
    with s.at(0, 0, 0.1, scale=0.9):
        ward.seats(s, 5)
    with s.at(0, 1.5, 0.4, scale=0.56):
        house.clock(s, IRON, 2.85)
        stroke(s, [(0.1, 0.1), (-0.45, -0.6)], 0.03, keepings.RED, -0.14)
    with s.at(0, 2.32, 0.45, pitch=60):
        ward.strip_light(s, length=1.9)
    return ASH.paint(s, Camera((-0.5, 1.2, -4), (0, 1.3, 0), 35), side=1).image
