"""Inset: a hunched herring gull on the rail, with a hard yellow eye."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import station
from art.props.eden_clay import Garden, Limb, melt
from art.props.ferry_gear import ORANGE, YELLOW
from art.props.station import AMBER, SIGNAL, SOOT


def picture() -> Array:
    s = Garden(10)
    body = [
        Limb([(1.0, 0, 0), (0.3, -0.12, 0), (-0.3, 0.02, 0)], [0.1, 0.44, 0.5], 0.1),
        Limb([(-0.35, 0.1, 0), (-0.45, 0.55, 0), (-0.55, 0.8, 0), (-0.75, 0.78, 0)], [0.4, 0.29, 0.27, 0.14], 0.15),
    ]
    s.skin(melt(body, 0.03), [Paint("#f4f4f0", wear=0.5, hatch=0.6)])
    for x, y, z, length, width, tint in (
        (1.15, 0.05, -0.22, 0.48, 0.08, "#20242c"), (1.0, -0.03, -0.27, 0.48, 0.1, "#20242c"),
        (0.62, 0.06, -0.32, 0.5, 0.16, "#8c9cb0"), (0.5, -0.1, -0.4, 0.5, 0.15, "#8c9cb0"),
        (0.25, 0.08, -0.42, 0.58, 0.28, "#a4b4c4"),
    ):  # fmt: skip
        with s.at(x, y, z, yaw=-12, roll=-6):
            s.ball((0, 0, 0), (length, width, 0.1), Paint(tint, wear=0.6))
    s.tube([(-0.82, 0.79, 0), (-1.15, 0.76, 0), (-1.3, 0.66, 0)], [0.09, 0.08, 0.075, 0.01], YELLOW)
    s.line([(-0.78, 0.74, -0.14), (-1.22, 0.72, -0.08)])
    s.ball((-1.12, 0.7, -0.06), 0.04, SIGNAL, 5)
    s.ball((-0.64, 0.87, -0.21), 0.06, AMBER, 6)
    s.ball((-0.645, 0.87, -0.265), 0.027, SOOT, 5)
    s.tube([(-0.75, 0.89, -0.23), (-0.54, 0.95, -0.26)], 0.018, SOOT)
    for x in (-0.12, 0.16):
        s.tube([(x, -0.45, -0.1), (x + 0.04, -0.7, -0.1), (x, -0.94, -0.1)], 0.035, ORANGE)
        s.ball((x - 0.08, -0.94, -0.1), (0.17, 0.035, 0.12), ORANGE)
    with s.at(y=-3.05, scale=2):
        gear.railing(s, [(-1.8, 0, 0), (1.8, 0, 0)], 4, 0.036)
    with s.at(1.05, -1.65, -0.25, scale=0.65):
        gear.lifebuoy(s)
    air = night.sky(night.NIGHT, (0.4, 0.4, 0.4, "#586c8c"), cloud="#384c6c")
    return night.hazard(
        s, station.facing(0, 0, -6), night.glow((-1.5, -0.8, -1), 1), air=air, mist=night.Mist(0.8, beyond=8)
    )
