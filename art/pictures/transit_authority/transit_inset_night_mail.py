"""Inset: a train crosses a viaduct under the moon, and letters stream from it."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle
from art.props import answers_things, railway, station, wayside
from art.props.answers_moods import sky
from art.props.station import (
    SIGNAL,
)


def picture() -> Array:
    s = Scene(32)
    s.flat(circle(5.2, 48) + (0.5, 4), Paint("#f0e4b8", glow=0.85, wear=0.8), 9)
    with s.at(-5.2, 0, 0, yaw=78):
        railway.train(s, 2, Paint("#802038"))
        s.box((0, -0.3, 6), (3, 0.7, 34), Paint("#6c7078"))
        for z in np.arange(-8, 22, 4.0):
            s.box((0, -5, z), (2.6, 9, 0.9), Paint("#6c7078"))
            with s.at(0, -2.4, z + 2, yaw=90):
                s.frame(circle(1.55, 9, 0, 180), circle(2.2, 9, 0, 180), -1.3, 1.3, Paint("#6c7078"), skip=0)
    wayside.puffs(s, [(-4.3, 4, 0.3), (-2, 5.5, 1), (4, 6.4, 3)], [0.3, 0.7, 1.1], Paint("#78849c", ink=0.4), 34)
    for x, y, z, size in (
        (1.5, 0.6, -5, 1.1),
        (3, 1.8, -6, 1.2),
        (0.2, -0.9, -8, 1.5),
        (2.4, -0.6, -9, 1.5),
        (3.6, 3.8, -4, 1),
    ):
        with s.at(x, y, z, roll=s.rng.normal(0, 28), yaw=s.rng.normal(0, 15), scale=size):
            answers_things.envelope(s, Paint("#f8ecd0", glow=0.4))
            s.ball((0, -0.03, -0.04), (0.09, 0.09, 0.02), SIGNAL, 6)
    night = sky("#101830", "#304870", "#6080a8", (0.5, 0.35), 0.4)
    return station.hazard(s, Camera((-1, 0.5, -18), (0, 1.6, 0), 40, -6), fog="#283858", sky=night)
