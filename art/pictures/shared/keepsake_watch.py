"""Keepsake: a pocket watch, stopped, its glass cracked."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, spline
from art.paintkit.shapes import circle, lathe, ring, slab, stroke
from art.props import keepsakes
from art.props.keepsakes import BLACK, BRASS


def picture() -> Array:
    s = Scene(4)
    with s.at(-0.1, 0.84, roll=-16, yaw=12, pitch=12):
        slab(s, circle(0.8, 48), 0, 0.22, BRASS)
        s.flat(circle(0.76, 48), Paint("#f4ecd4", wear=0.6, hatch=0.3), -0.01)
        ring(s, 0.78, 0.085, BRASS)
        for hour in range(12):
            with s.at(roll=hour * 30):
                width = 0.035 if hour % 3 else 0.075
                s.rect(-width / 2, 0.49, width, 0.15, BLACK, -0.02)
        for angle, length in ((55, 0.38), (-62, 0.56)):
            with s.at(roll=angle):
                s.flat([(0, -0.12), (0.05, 0.1), (0, length), (-0.05, 0.1)], BLACK, -0.04)
        s.ball((0, 0, -0.04), 0.06, BRASS)
        for x, y in ((-0.55, -0.4), (-0.3, 0.1), (0.2, 0.3), (0.66, -0.1), (0.1, -0.68), (0.5, -0.5)):
            kink = s.rng.normal(0, 0.05, 2)
            stroke(s, [(0.25, -0.3), ((x + 0.25) / 2 + kink[0], (y - 0.3) / 2 + kink[1]), (x, y)], 0.013, BLACK, -0.05)
        lathe(s, [(0.08, 0.8), (0.08, 0.98), (0.15, 1), (0.15, 1.12), (0, 1.15)], BRASS)
        with s.at(y=1.15):
            ring(s, 0.24, 0.04, BRASS)
    for i, link in enumerate(
        spline([(0.46, 2.02, 0.2), (0.85, 1.6, 0.2), (1.02, 0.8, 0.1), (1, 0.15, -0.2), (0.5, 0.06, -0.6)], 20)
    ):
        with s.at(*link, yaw=55 * (i % 2), scale=(0.8, 1.25, 1)):
            ring(s, 0.07, 0.026, BRASS)
    return keepsakes.still_life(s, 1.08, 1.1)
