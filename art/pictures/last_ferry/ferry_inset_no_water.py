"""Inset: the sounding lead hangs far below the hull, among stars."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import lathe, ring
from art.props import ferry_boat, station, wayside
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.eden_clay import Garden
from art.props.ferry_gear import RED, WHITE
from art.props.station import BRASS


def picture() -> Array:
    s = Garden(30)
    with s.at(-0.9, 1.1, 3, yaw=15, scale=0.105):
        ferry_boat.ferry(s, aboard=False)
    gear.rope(s, [(0, 1.38, 2.4), (0.27, 0.15, 0)], 0.04)
    for x, y, z, cloth in ((0.16, 0.66, 1, RED), (0.22, 0.38, 0.45, WHITE)):
        wayside.streak(s, [(x, y, z), (x + 0.25, y + 0.1, z), (x + 0.55, y + 0.02, z)], 0.06, cloth)
    with s.at(0.28, 0.05, 0, roll=8, scale=0.88):
        ring(s, 0.14, 0.05, BRASS)
        lathe(
            s,
            [(0, -0.1), (0.14, -0.14), (0.2, -0.4), (0.36, -1.35), (0.3, -1.45), (0, -1.45)],
            Paint("#b0b8c8", shine=0.6, wear=1.5),
            sides=8,
        )
    turn = np.linspace(0, 5, 14)
    for start in (0, 2.1, 4.2):
        r = 0.35 * np.exp(turn * 0.38)
        arm = np.column_stack([0.55 + r * np.cos(turn + start), -1 + 0.5 * r * np.sin(turn + start), 2 + 0 * r])
        wayside.streak(s, arm, 0.05, Paint(night.VIOLET, glow=0.9, ink=0))
    air = night.sky(("#384868", "#1c1c38", "#100c20", "#100c20"), (0.6, 0.7, 0.3, "#583c98"), stars=150)
    return night.hazard(
        s, station.facing(0, 0, 4), night.glow((1.2, -1, -0.4), 1, night.VIOLET), air=air, fog="#282848"
    )
