"""Transit Authority's intrusion: crimson lines leave the ground and cross the roof, and every signal is at danger."""

from dataclasses import replace

import numpy as np

from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, noise
from art.paintkit.scene import Scene
from art.props import railway, station
from art.props import station_shed as shed
from art.props.answers_hall import cut_out
from art.props.station import PANE, SIGNAL, SOOT

DEPTH = 9
# Paths across the view at that depth, where the frame spans about -7.5 to 7.5 and -1.5 to 8.8.
TRACKS = (
    ((-8, -0.5), (-5.6, 1.8), (-6.2, 5), (-4.2, 7.3), (0, 8), (4, 9.5)),
    ((8.5, 0), (6, 2.4), (6.9, 5.2), (4.8, 7.2), (1, 7.6), (-3, 9.6)),
)
ARROWS = (
    ((-8, 7.6), (-6.4, 6.6), (-4.9, 5.9), (-4.3, 4.9)),
    ((8.5, 3.4), (6.4, 4), (5, 5), (4.7, 5.8)),
    ((-8.4, 0.4), (-7.2, 0.7), (-6.6, 1.5), (-6.7, 2.6)),
    ((8.6, 0.3), (7.4, 0.5), (6.5, 1.1), (6, 1.6)),
    ((8.4, 8.6), (7.2, 7.2), (6, 7.6), (5.2, 8.1)),
)


def reroute(s: Scene) -> None:
    for order, path in enumerate(TRACKS):
        with s.at(z=DEPTH + 0.3 * order, scale=0.42):
            railway.track(s, np.insert(np.array(path) / 0.42, 2, 0, 1), 52, SIGNAL, SOOT, up=(0, 0, -1))
    for bend in ARROWS:
        station.arrow(s, np.insert(np.array(bend, float), 2, DEPTH - 0.4, 1), 0.24)
    for side in (-1, 1):
        with s.at(side * 4.3 + 0.4, 0, 7, roll=-side * 6):
            railway.semaphore(s, 3.7, 0, "#f01018", side)
        for x, y in s.rng.uniform((4.2, 0), (7, 8), (11, 2)):
            with s.at(side * x + 0.3, y, DEPTH - 0.8, roll=s.rng.normal(0, 40), yaw=s.rng.normal(0, 25), scale=0.42):
                station.flap(s, PANE)


def picture() -> Array:
    scene = shed.build(0.3, ("#f82828",) * 4)
    first = len(scene.paints)
    reroute(scene)
    red = [Lamp((x, y, DEPTH + 2), "#ff2820", 2.2, 2.8) for x, y in ((-6, 2), (6.5, 2.5), (-5.5, 7), (5.5, 7), (0, 9))]
    lamps = (Lamp((-2, 10, 4), "#c8d0e8", 0.8, 14, (1, 0, 16)), *red, *shed.lamplight(0.8))
    light = Lighting(lamps, "#343440", "#906870", (16, 95), exposure=1.1)
    art = paint(scene, shed.CAMERA, light, replace(shed.STYLE, chroma=0.95, hatch=0.6), shed.SEED)
    return cut_out(art, first, 0.012 * noise(np.random.default_rng(shed.SEED), art.image.shape, 24, 3))
