"""Inset: a press of hats and coats, all making for one lit arch."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import station
from art.props.station import (
    DUSK,
)


def picture() -> Array:
    s = Scene(68)
    with s.at(0, 2.2, 7.2, scale=1.8):
        station.tiles(s, 0, dado=0)
    with s.at(z=7):
        for i, tint in enumerate(DUSK):
            s.flat(station.arch(4.6 - 1.1 * i, 4.4 - 0.5 * i), Paint(tint, glow=0.9, wear=1.5), -0.01 * i)
    station.ground(s)
    tints = ("#a07848", "#40606c", "#b02840", "#585058", "#c0b090", "#384844")
    for row, z in enumerate((0, 1, 2.1, 3.3, 4.8)):
        for place in range(-2, 3):
            x = place * 0.68 + row % 2 * 0.34 + s.rng.normal(0, 0.06)
            with s.at(x, 0, z + s.rng.normal(0, 0.15), yaw=-x * 9, scale=s.rng.uniform(0.94, 1.08)):
                station.commuter(s, tints[(row * 2 + place) % 6])
    return station.hazard(s, Camera((0.2, 2.6, -2.7), (0, 1.72, 1.2), 42, 7), station.warmth((0, 3, 4), 2.5))
