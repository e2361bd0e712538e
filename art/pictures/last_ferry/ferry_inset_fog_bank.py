"""Inset: a wall of fog climbs over the far town, leaving the church and the top windows."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.eden_clay import Garden, Limb, melt


def picture() -> Array:
    s, camera = Garden(9), Camera((0, 4, -54), (-2, 13, 0), 32, 4)
    night.sea(s, camera, wave=3)
    with s.at(-4, 3, 2):
        gear.town(s, 13, 3, 0.8, ("#687894", "#58647c"))
    for z, rise, tint in ((-4, 6, "#98acc4"), (-8, 3.6, "#b8c8d8"), (-12, 1.2, "#d4e0e8")):
        beads = [
            (x, rise + (x + 10).clip(0) ** 2 * rise / 480 + s.rng.normal(0, 0.7), z) for x in np.arange(-22, 23, 2.6)
        ]
        limbs = [Limb([bead, (bead[0] + 1.5, 0, z)], s.rng.uniform(1.7, 2.9), 0.7, 0.6) for bead in beads]
        s.skin(melt(limbs, 0.4), [Paint(tint, glow=0.4, ink=0.3, hatch=0.3, wear=0.2)])
    air = night.sky(night.NIGHT, (0.42, 0.42, 0.3, "#8ca0bc"), stars=30)
    return night.hazard(s, camera, air=air, mist=night.Mist(0.76, 0.13, 0.9, tint="#d0dce8"))
