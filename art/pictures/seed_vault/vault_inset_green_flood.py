"""Inset: a breaking wave of leaves rolls up the tunnel, over one small figure."""

import numpy as np

from art.paintkit import figure
from art.paintkit.paper import Array, unit
from art.paintkit.scene import Scene, spline
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import QUICK
from art.props.vault_growth import FRESH, GREENS, OVAL


def picture() -> Array:
    s = Scene(29)
    vault.wall(s, 1.9, "#383450")
    vault.floor(s, -1.3, "#787890")
    with s.at(0.2, 0, 1.7):
        vault.tunnel(s, 2.1, vault.BLIGHT)
    crest = [
        (-1.1, -1.4, 0.3),
        (-1.05, -0.4, 0.3),
        (-0.75, 0.55, 0.3),
        (0.05, 1, 0.3),
        (0.75, 0.75, 0.3),
        (0.8, 0.3, 0.3),
    ]
    girth = [1, 0.65, 0.45, 0.33, 0.22, 0.08]
    s.tube(np.array(crest) + (0, 0, 0.4), np.array(girth) * 0.7, GREENS[1])
    points = spline(crest, 300)
    for point, way, (radius,) in zip(points, np.gradient(points, axis=0), spline(girth, 300), strict=True):
        across = s.rng.uniform(-1, 1)
        at = point + np.cross(unit(way), (0, 0, 1)) * across * radius - (0, 0, 0.1 + 0.45 * radius)
        with growth.heading(s, at, way, s.rng.normal(0, 18)), s.at(pitch=-15):
            growth.leaf(s, 0.22 + 0.3 * radius, FRESH if across < -0.4 else GREENS[s.rng.integers(4)], OVAL, 0)
    for point in points[170::22]:
        with s.at(*point + (0.1, 0.1, -0.3), roll=s.rng.normal(-100, 30)):
            growth.tendril(s, 0.55, QUICK)
    growth.thicket(s, s.rng.normal((-0.2, -1.2, -0.3), (0.45, 0.07, 0.2), (40, 3)), 0.32, OVAL)
    with s.at(0.85, -1.3, -0.2, yaw=80, scale=0.6):
        vault.keeper(s, figure.WALK)
    return vault.hazard(s, facing(0, 0, 5))
