"""Inset: a heavy iron bar comes down and splits a block of stone."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import traveller, wayside
from art.props.families import THRIFT, WIDE


def picture() -> Array:
    s = Scene(134)
    THRIFT.land(s)
    for side in (-1, 1):
        with s.at(-0.5 + side * 0.36, 0.25, 0, roll=-side * 17):
            wayside.block(s, 0, 0, 0.55, 0.6, Paint("#c8c4b8", wear=1.6), 0.6)
    with s.at(-0.55, 0.5, -0.2, roll=32):
        with s.at(yaw=90):
            s.prism(chamfer(0.24, 0.24, 0.06), -0.25, 1.9, Paint("#40444c", shine=1, wear=1.6))
            for z in (0.75, 1.75):
                s.prism(chamfer(0.29, 0.29, 0.07), z, z + 0.12, THRIFT.accent)
        with s.at(1.3, 0, 0, scale=5.5):
            traveller.fist(s, 0.022)
    wayside.burst(s, (-0.55, 0.55, -0.1), 0.85, 14)
    return THRIFT.paint(s, WIDE)
