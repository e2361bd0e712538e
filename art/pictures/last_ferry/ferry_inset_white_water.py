"""Inset: a breaker curls over a black rock, very clearly lit."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, spline
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import wayside
from art.props.eden_clay import Garden
from art.props.ferry_gear import FOAM


def picture() -> Array:
    s, camera = Garden(32), Camera((0.6, 1.3, -7), (0, 1.4, 0), 37, -5)
    night.sea(s, camera, tints=night.INKY, wave=1.1)
    back = spline([(-4, -0.2), (-2.4, 1), (-1.3, 2.4), (0, 2.9), (1, 2.5), (1.25, 1.8)], 50)
    face = spline([(2, -0.2), (0, 0.1), (-0.75, 1), (-0.3, 1.9), (0.55, 2.1), (1.15, 1.8)], 50)
    for band, tint in enumerate(("#b8dce4", "#5894b4", "#88bcd0", "#38688c", "#5894b4", "#284870", "#386890")):
        share = np.linspace(band, band + 1, 3)[None, :, None] / 7
        depth = np.broadcast_to(-0.5 * np.sin(share * np.pi), (50, 3, 1))
        skin = np.concatenate([back[:, None] + (face - back)[:, None] * share, depth], -1)
        s.surface(skin, Paint(tint, wear=0.6, glow=0.2))
        wayside.streak(s, skin[s.rng.integers(5, 25) :: 4, -1] - (0, 0, 0.02), 0.025, FOAM)
    crest = np.insert(back[14:], 2, -0.35, 1)
    gear.surf(s, crest, 0.17, 190)
    for x, y, z in crest[14::2]:
        reach = s.rng.uniform(0.3, 0.6)
        s.tube(
            [(x, y, z), (x + reach * 0.7, y - 0.03, z - 0.2), (x + reach, y - reach * 0.7, z - 0.2)],
            [0.12, 0.07, 0.005],
            FOAM,
        )
    gear.surf(s, [(-2.6, 0, -0.8), (0, 0.05, -1), (2.6, 0.1, -0.8)], 0.17, 150)
    with s.at(1.2, 0, -0.5):
        gear.crag(s, 0.65, 1.15, -0.2, Paint("#282838"))
    air = night.sky(night.BLACK, (0.58, 0.5, 0.3, "#7860b0"))
    return night.hazard(s, camera, air=air, fog="#383458")
