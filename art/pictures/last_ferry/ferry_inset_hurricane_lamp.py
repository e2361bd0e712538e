"""Inset: a dented hurricane lamp burns in a coil of rope, beside a porthole."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import station, traveller, wayside


def picture() -> Array:
    s = Scene(1)
    gear.plating(s, 1.3, "#2c6478")
    gear.decking(s, -1.2, "#d0ac70", 1.3)
    with s.at(1.15, 0.55, 1.25, scale=0.72):
        gear.porthole(s, Paint("#204868", glow=0.5))
    with s.at(-0.3, -1.2, 0):
        gear.coil(s, 0.66, 1.1, 0.075)
    with s.at(-0.3, -0.08, 0, yaw=12, scale=2.3):
        traveller.lantern(s)
    wayside.burst(s, (-0.3, -0.08, 0.5), 1.6, 20)
    return night.reward(
        s, station.facing(0.2, 0.9), night.glow((-0.3, 0, 0.7), 1.1), night.glow((-0.3, -0.3, -0.9), 0.7)
    )
