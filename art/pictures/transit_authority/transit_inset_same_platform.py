"""Inset: a bench, a lamp and a steaming cup, and then the same again, and again."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things, station, wayside
from art.props.answers_moods import sky
from art.props.station import AMBER, CRIMSON, STEAM


def picture() -> Array:
    s = Scene(75)
    station.paving(s, size=1.6)
    for repeat in range(5):
        with s.at(repeat * 1.25, 0, repeat * 2.6):
            station.bench(s)
            with s.at(-0.55, 0, 0.55, scale=0.62):
                station.lamp_post(s, 3.5, Paint("#c4a0f8", glow=1.2) if repeat else AMBER)
            with s.at(0.25, 0.48, -0.1, scale=0.42):
                answers_things.cup(s, Paint("#fff0d0", glow=0.4), CRIMSON)
            for x in (0.2, 0.32):
                wayside.streak(
                    s,
                    [(x, 0.8, -0.1), (x + 0.06, 0.98, -0.1), (x - 0.04, 1.15, -0.1), (x + 0.03, 1.35, -0.1)],
                    0.018,
                    STEAM,
                )
    night = sky("#181428", "#503880", "#a880e8", (0.85, 0.42), 0.3)
    camera = Camera((0.5, 1.35, -3.7), (0.3, 1.1, 0), 42, -6)
    return station.hazard(s, camera, station.warmth((-0.3, 1.7, -0.2), 1.2), fog="#604490", sky=night)
