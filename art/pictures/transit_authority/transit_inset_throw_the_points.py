"""Inset: a great lever, thrown, where the line divides."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.paintkit.shapes import circle
from art.props import railway, station, wayside
from art.props.answers_moods import sky
from art.props.station import BRASS, CLEAR, CREAM, CRIMSON, IRON, STEEL


def picture() -> Array:
    s = Scene(92)
    station.ground(s, "#e0d4a0")
    railway.track(s, [(1.2, 0, -4), (1.1, 0, 2), (-1, 0, 9), (-7, 0, 22)], 34)
    railway.track(s, [(1.2, 0.03, -4), (1.3, 0.03, 2), (3, 0.03, 9), (10, 0.03, 20)], 34, CLEAR)
    wayside.hills(s, 0.4)
    with s.at(-0.65, 0.1, -1.2):
        s.box((0, 0.1, 0), (1.3, 0.2, 0.6), IRON)
        with s.at(y=0.2):
            s.frame(circle(0.5, 9, 0, 180), circle(0.64, 9, 0, 180), -0.1, 0.1, BRASS, skip=0)
            with s.at(roll=-10):
                s.box((0, 0.9, -0.14), (0.24, 1.8, 0.1), CRIMSON)
                s.tube([(0, 1.8, -0.14), (0, 2.45, -0.14)], [0.06, 0.1, 0.07], STEEL)
                s.tube([(0.08, 1.7, -0.14), (0.25, 2.25, -0.14)], 0.035, BRASS)
                s.box((0, 1.3, -0.15), (0.26, 0.3, 0.12), CREAM)
            s.ball((0, 0, -0.2), 0.14, STEEL)
    day = sky("#58a8b0", "#e0e4c0", "#fff0b8", (0.8, 0.3), 0.25)
    return station.reward(s, Camera((0, 2.7, -5.6), (0, 1.15, 0), 40), day)
