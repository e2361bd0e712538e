"""Inset: a harbour town climbs to its church, with every window lit."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import station
from art.props.eden_clay import Garden


def picture() -> Array:
    s, camera = Garden(3), Camera((0, 5, -52), (0, 8.5, 0), 39)
    night.sea(
        s, camera, *((x, -2.5, 1.8, night.GOLD) for x in (-12, -6, 0, 6, 12)), tints=night.CALM, wave=3, swell=0.06
    )
    gear.town(s, 14, 3, 0.92, ("#8cb8bc", "#5c8c9c", "#b8b49c", "#a08880"))
    for x in (-12, -4, 4, 12):
        with s.at(x, 1, -1.6):
            station.lamp_post(s, 3)
    air = night.sky(("#143c58", "#246880", "#78b8b0", "#78b8b0"), (0.5, 0.6, 0.42, "#e8d898"), stars=50)
    return night.reward(s, camera, air=air)
