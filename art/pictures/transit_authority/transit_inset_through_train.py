"""Inset: an engine bears down at full speed, its smoke laid flat."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import railway, station, wayside
from art.props.answers_moods import sky
from art.props.station import PANE, STEAM


def picture() -> Array:
    s = Scene(95)
    station.ground(s)
    railway.track(s, [(0, 0, -8), (0, 0, 40)], 60)
    railway.train(s, 3)
    wayside.puffs(s, [(0, 3.9, 1), (0.2, 4.6, 4), (1, 5.2, 12)], [0.22, 0.55, 1.1], STEAM, 90)
    wayside.puffs(s, [(1.2, 0.5, 0.5), (2, 0.4, 3), (2.4, 0.6, 6)], [0.12, 0.25, 0.35], STEAM, 40)
    for y in (0.9, 1.5, 2.2, 3.0, 3.6):
        wayside.streak(s, [(1.5, y, s.rng.uniform(0.5, 3)), (1.9, y, 14)], 0.035, PANE)
    dusk = sky("#381828", "#b03838", "#ffb050", (0.3, 0.45), 0.35)
    camera = Camera((4, 1.2, -5.2), (0.7, 2.1, 1.4), 44, 9)
    return station.hazard(s, camera, station.warmth((0, 2, -1)), fog="#803038", sky=dusk)
