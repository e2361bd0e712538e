"""Inset: a cartwheel bounds down a slope, ahead of its own dust."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import belongings, wayside
from art.props.families import STRIDE, WIDE


def picture() -> Array:
    s = Scene(114)
    STRIDE.land(s, drop=2.5)
    with s.at(0, 0.25, 0, roll=-24):
        s.box((0, -2, 0), (9, 4, 1.6), Paint("#98682c", wear=2))
        for x, z in s.rng.uniform((-2, -0.8), (2, 0.6), (22, 2)):
            wayside.tuft(s, x, 0, z, 0.16, 0.5)
            wayside.rock(s, x, s.rng.uniform(-0.9, 0), -0.8, s.rng.uniform(0.04, 0.13))
        with s.at(0, 0.76, 0, yaw=-12, scale=0.7):
            belongings.wheel(s, Paint("#50341c"), Paint("#7c4420"), 10)
        wayside.puffs(s, [(-0.4, 0.08, 0.2), (-1, 0.2, 0.3), (-1.7, 0.3, 0.4)], [0.06, 0.16, 0.26])
        for y in (0.65, 0.9, 1.15):
            wayside.streak(s, [(-1.7, y, 0), (-0.75, y, 0)], 0.018, Paint("#fff8e0", glow=1))
    return STRIDE.paint(s, WIDE, sun=(0.65, 0.45, 0))
