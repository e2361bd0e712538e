"""The Beginning, Act 3: morning fills the kitchen, and the plum tree flowers in at its edges."""

from dataclasses import replace

import numpy as np

from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, blur, noise, resize, step
from art.paintkit.scene import Paint
from art.props import keepings, kitchen, layers
from art.props.answers_moods import SEED, sky

BOUGHS = (  # paths across the picture, in pixels
    ((-30, 330), (90, 200), (250, 110), (470, 70)), ((-20, 60), (150, 50), (300, 10)),
    ((60, 230), (130, 330), (120, 470)),
    ((1570, 260), (1430, 150), (1260, 90), (1010, 55)), ((1450, 165), (1420, 300), (1450, 440)),
    ((-20, 860), (70, 740), (90, 590)), ((1560, 880), (1470, 760), (1455, 600)), ((560, -20), (690, 40), (860, 45)),
)  # fmt: skip
DEPTH = 2.2


def picture() -> Array:
    s = kitchen.build(Paint("#f8e8c0", glow=0.5))
    first = len(s.paints)
    unproject = np.linalg.inv(kitchen.CAMERA.matrix(kitchen.STYLE.size[::-1]))
    for bough in BOUGHS:
        path = kitchen.CAMERA.eye + np.insert(bough, 2, 1, 1) @ unproject.T * DEPTH
        keepings.blossom(s, path, 0.016, 8 * len(bough), 0.036)
    lamps = (Lamp((0, 1.9, 2.6), "#ffc870", 1.9, 4), Lamp((-0.3, 1.8, 0), "#fff0e0", 1, 2))
    light = Lighting(lamps, "#68544c", "#f8d8a0", (9, 50), 0.25, 1.15, sky("#f8d898", "#ffc060", "#ffe090", (0.5, 0.4)))
    art = paint(s, kitchen.CAMERA, light, replace(kitchen.STYLE, chroma=0.95, hatch=0.45, grit=0.5, bloom=0.3), SEED)
    flowers = resize((art.view.part >= first).astype(np.float32), art.image.shape)
    ragged = 0.03 * noise(np.random.default_rng(SEED), art.image.shape, 150, 6)
    return layers.edges_only(art, ragged + 0.3 * step(0, 0.4, blur(flowers, 3)))
