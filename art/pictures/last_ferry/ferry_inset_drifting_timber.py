"""Inset: a spiked baulk of timber knocks its end against the hull."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import wayside
from art.props.eden_clay import Garden
from art.props.ferry_gear import RED, RUST, WEED


def picture() -> Array:
    s, camera = Garden(15), Camera((0, 3, -5), (-0.1, 0.45, 0), 39, 7)
    night.sea(s, camera, wave=0.8, swell=0.14, span=42)
    with s.at(1.1, 0, 1.3, yaw=32):
        gear.plating(s, 0, "#98a4b0", -1)
        s.box((0, 0, 0), (12, 0.5, 0.1), RED)
        with s.at(-1.3, 1.05, -0.02, scale=0.36):
            gear.porthole(s)
    with s.at(-0.25, 0.16, 0, yaw=52, pitch=-5, roll=12):
        wood = Paint("#d09c58", wear=2)
        s.box((0, 0, 0), (0.75, 0.68, 3), wood, 0.07)
        for across in s.rng.uniform(-0.28, 0.28, 9):
            start, end = np.sort(s.rng.uniform(-1.7, 1.7, 2).clip(-1.5, 1.5))
            run, wander = np.linspace(start, end, 8), s.rng.normal(across, 0.012, 8)
            s.line(np.column_stack([wander, 0.345 + 0 * run, run]))
            s.line(np.column_stack([0.38 + 0 * run, wander, run]))
        for x, y in s.rng.uniform(-0.26, 0.26, (12, 2)):
            s.tube([(x, y, -1.4), (x, y, -s.rng.uniform(1.7, 2.1))], [0.13, 0.01], wood, sides=4)
        for z in (-0.8, 0.9):
            s.box((0, 0, z), (0.8, 0.73, 0.17), RUST, 0.07)
            s.tube([(0, 0.3, z), (0, 0.65, z), (0.1, 0.85, z - 0.12)], [0.05, 0.02], RUST)
        for z in s.rng.uniform(-1.2, 0.6, 9):
            wayside.streak(
                s, [(0.1, 0.36, z), (0.38, 0.32, z), (0.42, -0.1, z - 0.1), (0.8, -0.25, z - 0.3)], 0.035, WEED
            )
    gear.surf(s, [(-1.2, 0, -1.4), (0.2, 0, -0.35), (1.3, 0.05, 0.7)], 0.08, 50)
    wayside.burst(s, (0.95, 0.5, 0.7), 0.85, 12)
    return night.hazard(s, camera, night.glow((0.2, 1.3, 0.2), 1))
