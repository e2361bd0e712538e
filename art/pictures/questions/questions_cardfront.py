"""Questions cardfront: green ward tiles under a strip light, scorched toward the foot."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array, rgb, step
from art.paintkit.scene import Paint, Scene
from art.props import layers, ward
from art.props.answers_archive import IRON
from art.props.answers_moods import SEED, key
from art.props.trilogy_moods import ASH


def surround() -> Scene:
    s = Scene(SEED)
    s.rect(-3, -4, 6, 8, Paint("#28302c"), 0.1)
    for row, y in enumerate(np.linspace(-2.85, 2.85, 20)):
        heat = float(step(-0.9, -2.9, np.array(y)))
        for column, x in enumerate(np.linspace(-2.145, 2.145, 15)):
            glaze = rgb(("#68a484", "#d4dcc8")[(row + column) % 2])
            glaze += (rgb(("#b84820", "#f0a050")[(row + column) % 2]) - glaze) * heat
            if row in (0, 19) or column in (0, 14):
                tile = Paint("#" + bytes((glaze * 255).astype(np.uint8)).hex(), shine=0.3, wear=1.3, ink=0.7)
                s.box((x, y, 0), (0.28, 0.275, 0.08), tile, 0.025)
    s.box((0, 2.84, -0.1), (2.9, 0.26, 0.1), IRON, 0.04)
    s.tube([(-1.3, 2.83, -0.2), (1.3, 2.83, -0.2)], 0.07, ward.TUBE)
    for x in (-1.34, 1.34):
        s.box((x, 2.83, -0.2), (0.12, 0.2, 0.16), ward.CHROME)
    return s


def picture() -> Array:
    mood = replace(ASH.mood, style=replace(ASH.mood.style, size=layers.CARD, border=0, vignette=0, line=1.6, bloom=0.3))
    art = mood.paint(surround(), layers.CARD_CAMERA, key((-4, 6, -9), (0, 0, 0), "#f4f8e8", 1.9), fog=(50, 90))
    return layers.card_rim(art.image, "#0e1210")
