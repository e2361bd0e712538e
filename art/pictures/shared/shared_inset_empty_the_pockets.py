"""Inset: a purse shaken upside down, spilling coins and a key."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import belongings
from art.props.belongings import STEEL
from art.props.families import CLOSE, THRIFT


def picture() -> Array:
    s = Scene(135)
    THRIFT.bench(s)
    with s.at(-1.0, 1.5, 0, roll=-115, scale=1.05):
        belongings.sack(s, Paint("#c08c58", wear=1.3))
    for x, y in ((0.08, 0.98), (0.42, 1.0), (0.28, 0.62), (0.8, 0.72), (0.62, 0.32), (-0.15, 0.5)):
        with s.at(x, y, -0.3, yaw=s.rng.normal(0, 28), pitch=s.rng.normal(10, 22)):
            belongings.coin(s, 0.17, THRIFT.accent)
    with s.at(-0.75, 0.45, -0.5, roll=55, scale=0.65):
        belongings.key(s, STEEL)
    for x, z in s.rng.normal((0.3, -0.4), (0.5, 0.25), (8, 2)):
        with s.at(x, 0.04, z, pitch=80):
            belongings.coin(s, 0.17, THRIFT.accent)
    return THRIFT.paint(s, replace(CLOSE, target=(0, 0.85, 0)))
