"""Inset: a red lightship sweeps its beams through the fog, with a wave at its bow."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle, lathe
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.eden_clay import Garden
from art.props.ferry_gear import RED, WHITE
from art.props.station import PANE, SOOT


def picture() -> Array:
    s, camera = Garden(26), Camera((0, 2.5, -22), (0, 4, 0), 36, -6)
    night.sea(s, camera, (0, -2.5, 1.4, night.GOLD), wave=1.8)
    with s.at(yaw=148):
        edge = gear.hull(s, 13, 4, ((0.25, SOOT), (1.9, RED)), 0.7)
        for x, _, z in edge[24:40:3]:
            s.ball((x, 1.3, -z * 0.96), 0.16, PANE, 6)
        gear.railing(s, edge[8:56:4] * (1, 1, -1), 14)
        s.box((-2, 2.5, 0), (4, 1.6, 2.2), WHITE)
        gear.surf(s, [(0, 0, 2.2), (4, 0.1, 1.5), (6, 0.3, 0), (5, 0, -1.5)], 0.25, 80)
        for x in (-5.5, 6):
            s.line([(x, 2.8, 0), (0, 6, 0)])
    lathe(s, [(0.9, 1.5), (0.75, 3.2)], RED)
    lathe(s, [(0.75, 3.2), (0.65, 4.4)], WHITE)
    lathe(s, [(0.65, 4.4), (0.6, 5.4), (1.3, 5.8), (1.3, 5.95)], RED)
    s.ball((0, 6.7, 0), (0.9, 1, 0.9), Paint("#ffb440", glow=1.6, core="#fff0c0"))
    for x, z in circle(0.95, 8):
        s.tube([(x, 5.9, z), (x, 7.4, z)], 0.04, SOOT, sides=4)
    lathe(s, [(1.15, 7.4), (0.6, 8), (0.1, 8.2), (0, 8.8)], RED)
    for side in (-1, 1):
        for spread, z, tint in ((2.3, 2, "#a8885c"), (1.2, 1.9, "#e8bc70")):
            s.flat(
                [(0, 7.1), (0, 6.6), (side * 11, 6.8 - spread), (side * 11, 6.8 + spread)],
                Paint(tint, glow=0.8, ink=0),
                z,
            )
    air = night.sky(night.NIGHT, (0.48, 0.3, 0.2, "#c8a068"))
    return night.hazard(s, camera, air=air, mist=night.Mist(0.62, 0.07, 0.6, 28))
