"""Inset: a fallen glass of lemonade, and the black mirror that it has left on the cobbles."""

from dataclasses import replace

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import lathe, ring
from art.props import market, wayside
from art.props import market_fruit as fruit
from art.props import market_ice as ice
from art.props.market import CANVAS, CHERRY, LEMON
from art.props.market_ice import BLUES, GLINT, ICE, RIME, Market


def picture() -> Array:
    s = Market(14)
    market.cobbles(s, 0, "#8894b4", 0.55)
    turn = np.linspace(0, 2 * np.pi, 90)
    edge = (
        np.column_stack([np.cos(turn), 0 * turn, np.sin(turn)])
        * (1.35 + 0.16 * np.sin(5 * turn) + 0.1 * np.sin(3 * turn))[:, None]
    )
    with s.at(0.3, 0.02, -0.25, scale=(1.05, 1, 0.9)):
        s.surface(np.stack([edge * 0.001, edge]), Paint("#060812", hatch=0.1, wear=0, glow=0.9))
        s.tube(edge, 0.03, RIME, rows=90, sides=5)
        with s.at(0.3, 0.005, -0.5, pitch=90, scale=0.5):
            ice.flake(s, replace(BLUES[1], ink=0), 0.05)
        for x, z, length in ((-0.9, -0.8, 0.5), (0.85, -0.5, 0.45), (-0.6, -0.85, 0.3)):
            wayside.streak(s, [(x, 0.01, z), (x + length * 0.8, 0.01, z + length)], 0.035, GLINT)
    with s.at(-1.35, 0.42, 0.95, yaw=35), s.at(roll=-90):
        lathe(s, [(0, 0), (0.33, 0), (0.35, 0.14)], BLUES[3])
        with s.coated(replace(LEMON, glow=0.5), lambda p, _: 0.4 - p[..., 1]):
            lathe(s, [(0.35, 0.14), (0.47, 1.4)], replace(ICE, ink=1))
        with s.at(y=1.4, pitch=90):
            ring(s, 0.47, 0.03, RIME)
        straw = np.linspace((0.1, 0.9, 0), (-0.25, 2.3, 0.3), 10)
        for i in range(9):
            s.tube(straw[i : i + 2], 0.05, (CHERRY, CANVAS)[i % 2])
    for i, tint in enumerate(("#504820", "#b09428", "#f8d030")):
        with s.at(-0.15 - 0.05 * i, 0.03 + 0.004 * i, 0.05 * i - 0.1, scale=0.5 - 0.12 * i):
            s.surface(np.stack([edge * 0.001, edge]), Paint(tint, glow=0.6, ink=0))
    with s.at(1, 0.15, 0.4, pitch=65, scale=0.42):
        fruit.lemon_slice(s)
    return market.hazard(s, Camera((0, 3.6, -3.4), (0.1, 0.1, 0.1), 41, -7))
