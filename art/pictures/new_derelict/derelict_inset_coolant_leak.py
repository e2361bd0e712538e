"""Inset: a split flange pours glowing coolant across the deck."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, slab
from art.props import ship_gear, wayside
from art.props.ship import CYAN, STEEL
from art.props.ship_gear import ORANGE


def picture() -> Array:
    s = Scene(47)
    ship_gear.room(s, -1.15, 1)
    s.tube([(-3, 0.9, 0.3), (-0.3, 0.8, 0.2)], 0.36, STEEL, sides=24)
    s.tube([(-0.1, 0.85, 0.2), (3, 1.2, 0.3)], 0.36, STEEL, sides=24)
    for x, roll in ((-0.42, -8), (0.02, 12), (-1.6, 0), (1.4, 6)):
        with s.at(x, 0.86 + max(x, 0) * 0.1, 0.2, roll=roll), s.at(yaw=90):
            slab(s, circle(0.52), -0.08, 0.08, ORANGE)
    for i, spread in enumerate(s.rng.uniform(-0.6, 1.2, 22)):
        jet = [(-0.2, 0.6, -0.1), (-0.2 + spread * 0.6, 0.05, -0.4), (-0.2 + spread, s.rng.uniform(-1.4, -0.5), -0.5)]
        s.tube(jet, [0.03, 0.05, 0.012], Paint(("#2890b8", "#48c8d8", "#a0f0f0")[i % 3], glow=0.9, ink=0.4))
    for x, z, r in ((0, -0.4, 1.0), (0.9, -0.3, 0.7), (-0.9, -0.7, 0.5)):
        s.ball((x, -1.15, z), (r, 0.03, r * 0.7), Paint("#2890b0", glow=0.7, wear=3))
    wayside.motes(s, (0.1, -0.7, -0.7), (0.7, 0.3, 0.1), 40, CYAN, 0.04)
    return ship_gear.hazard(s, ship_gear.facing(-0.6, 0.7, 8), (-1.5, -0.3, 0.3))
