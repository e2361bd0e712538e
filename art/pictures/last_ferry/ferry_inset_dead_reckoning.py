"""Inset: brass dividers step along a course pencilled on a chart."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, spline
from art.paintkit.shapes import circle, ring, slab, stroke
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.station import BRASS, CREAM, IRON, PRINT, TEAL


def picture() -> Array:
    s = Scene(4)
    gear.decking(s, -0.02, "#38807c", 7)
    with s.at(yaw=-7, pitch=90):
        s.rect(-1.75, -1.3, 3.5, 3.2, CREAM)
        for at in np.arange(-1.2, 1.8, 0.6):
            s.line([(at, -1.3, -0.004), (at, 1.9, -0.004)], 0.5)
            s.line([(-1.75, at, -0.004), (1.75, at, -0.004)], 0.5)
        turn = np.linspace(0, np.pi / 2, 60)
        for (x, y), size in (((-1.75, 1.9), 1.55), ((1.75, 1.9), 0.9), ((-1.75, -1.3), 0.6)):
            for k, z, tint in ((1.22, -0.006, "#98d0c4"), (1, -0.012, "#d0a048")):
                r = size * k * (1 + 0.12 * np.sin(turn * 11) + 0.05 * np.sin(turn * 27))
                coast = np.column_stack(
                    [x - np.sign(x) * r * np.cos(turn), y - np.sign(y) * r * np.sin(turn), z + 0 * r]
                )
                s.surface(np.stack([coast * (0, 0, 1) + (x, y, 0), coast]), Paint(tint))
                s.line(coast - (0, 0, 0.003), k**-3)
        with s.at(0.95, -0.75, -0.01):
            ring(s, 0.4, 0.012, PRINT)
            for point in range(8):
                with s.at(z=-0.004 * (2 - point % 2), roll=point * 45, scale=0.36 if point % 2 else 0.55):
                    s.flat([(0, 0), (0.18, 0.2), (0, 1)], PRINT)
                    s.flat([(0, 0), (-0.18, 0.2), (0, 1)], TEAL)
        course = np.array([(-1.2, -0.7), (-0.75, -0.45), (0.8, 0.25), (1.15, 1.0)])
        for dash in spline(course, 30).reshape(-1, 3, 2):
            stroke(s, dash[:2], 0.06, Paint("#c83020", ink=0), -0.02)
    for x, z in ((-0.75, -0.55), (0.8, 0.3)):
        head, foot = np.array((0.05, 1.6, 0.1)), np.array((x, 0, z))
        knee = head + (foot - head) * 0.72
        s.tube([head, knee], [0.115, 0.1, 0.06], BRASS)
        s.tube([knee, foot], [0.05, 0.008], IRON)
    with s.at(0.05, 1.6, 0, pitch=25):
        slab(s, circle(0.21), -0.1, 0.14, BRASS)
        s.ball((0, 0, -0.11), 0.07, IRON)
    return night.reward(s, Camera((0, 3.7, -3.7), (0, 0.55, 0), 37))
