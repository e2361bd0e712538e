"""Inset: a hand holds up a flare, which turns the sea and sky red."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle
from art.props import ferry_night as night
from art.props import traveller, wayside
from art.props.eden_clay import Garden
from art.props.ferry_gear import RED, YELLOW
from art.props.station import CREAM


def picture() -> Array:
    s, camera = Garden(2), Camera((0, 1.6, -5), (0, 2.3, 0), 39)
    night.sea(s, camera, (9, 60, 5, "#ff7858"), tints=("#28445c", "#5c4860", "#e88870"))
    with s.at(-0.42, 1.72, 0, roll=-32):
        s.tube([(0, -0.62, 0), (0, 0.95, 0)], 0.15, RED, sides=16)
        for y in (-0.62, 0.52, 0.85):
            s.tube([(0, y, 0), (0, y + 0.12, 0)], 0.165, CREAM, sides=16)
        with s.at(roll=-90, scale=(-8, 8, 8)):
            traveller.fist(s, 0.018, Paint("#d8a078", wear=0.5), YELLOW)
        for size, z, tint in ((0.85, 0.1, "#f03020"), (0.58, -0.05, "#ff9860"), (0.34, -0.2, "#fff4d8")):
            for x, y in circle(size, 13) * s.rng.uniform(0.65, 1.15, (13, 1)):
                s.tube([(0, 1.2, z), (x, 1.3 + y, z)], [size * 0.3, 0.005], Paint(tint, glow=1.2, ink=0), squash=0.4)
        wayside.burst(s, (0, 1.25, -0.1), 1.3, 18)
    smoke = Paint("#e89888", glow=0.3, ink=0.2, hatch=0.5)
    wayside.puffs(s, [(0.3, 3.2, 0.9), (-0.6, 3.7, 1), (-2, 3.8, 1.2)], [0.2, 0.3, 0.45], smoke, 44)
    air = night.sky(("#1c4860", "#2c6878", "#68909c"), (0.57, 0.33, 0.42, "#e03828"))
    return night.reward(s, camera, night.glow((0.3, 2.7, -0.7), 0.9, "#ff5038"), air=air, fog="#806878")
