"""Questions intrusion: the strip lights run hot, and the plaster cracks with the heat behind it."""

from dataclasses import replace

import numpy as np

from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, noise
from art.paintkit.scene import Paint
from art.props import corridor, house, layers
from art.props.answers_archive import FACE_UP
from art.props.answers_moods import SEED

CRACKS = (  # where each starts on the left wall (along, height), and its heading
    (3.0, 2.8, -40), (4.2, 2.85, -75), (5.6, 2.8, -60), (3.1, 1.2, 15), (3.2, 0.1, 50),
)  # fmt: skip


def picture() -> Array:
    s = corridor.build(Paint("#ff9848", glow=1.5, ink=0.4, wear=0.3))
    with s.at(corridor.LEFT + 0.02, yaw=-90):
        for x, y, heading in CRACKS:
            house.hot_crack(s, (x, y), heading, 1.5)
    with s.at(z=corridor.CORNER - 0.02):
        for x, y, heading in ((5.3, 2.8, -155), (4.2, 2.85, -165), (5.4, 0.9, 165), (1.3, 2.85, -25)):
            house.hot_crack(s, (x, y), heading, 1.3)
    with s.at(y=corridor.CEILING - 0.01, pitch=-FACE_UP):
        for x, y, heading in ((-1.4, -4, -20), (1.0, -3.9, -70), (4.2, -4.2, -140), (2.0, -4, -110)):
            house.hot_crack(s, (x, y), heading, 1.7)
    lamps = (
        Lamp((0.6, 2.6, 3.6), "#ff9058", 0.5, 3, (0.6, 0, 4.6), 150),
        *(Lamp((x, 2.1, z), "#ff8040", 1.3, 0.95) for x, z in ((-0.7, 4), (-0.1, 5.4), (2.9, 5.1), (4.6, 5.4))),
        Lamp((3.85, 1.75, 8.0), "#ffa050", 3, 2),
    )
    light = Lighting(lamps, "#342220", "#a05030", (9, 48), 0.45, 1.1)
    art = paint(s, corridor.CAMERA, light, replace(corridor.STYLE, chroma=0.95, shadow="#e4ccc4", bloom=0.7), SEED)
    return layers.edges_only(art, 0.04 * noise(np.random.default_rng(SEED), art.image.shape, 150, 6, tall=1.6))
