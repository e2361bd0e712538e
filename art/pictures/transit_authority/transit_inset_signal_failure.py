"""Inset: a gantry of signals, each pointing its own way in a colour of its own."""

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import railway, station, wayside
from art.props.answers_moods import sky


def picture() -> Array:
    s = Scene(69)
    station.girder(s, (-3, -1.35, 0.1), (3, -1.35, 0.1), 0.5, 10)
    arms = (
        (-0.95, 1.75, 40, "#30e0a0", -1),
        (0.05, 2.2, -35, "#f01820", 1),
        (0.9, 1.3, 15, "#b880ff", 1),
        (-0.35, 0.95, -20, "#ffb440", -1),
    )
    for x, height, raised, tint, side in arms:
        with s.at(x, -0.9, -0.25 * (height < 1), roll=-x * 7):
            railway.semaphore(s, height, raised, tint, side)
    wayside.burst(s, (0.1, -0.8, -0.4), 0.6, 12)
    dusk = sky("#141c2c", "#485870", "#c89860", (0.55, 0.5), 0.3)
    return station.hazard(s, station.facing(0.5, -0.9, 7), sky=dusk)
