"""Answers cardfront: the cover of a ledger, with brass corners, a ribbed spine and the edge of its pages."""

from dataclasses import replace

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.paper import Array, blur, grid, mix, rgb, step
from art.paintkit.scene import Paint, Scene, chamfer
from art.props.answers_archive import BRASS, GILT, IRON, LABEL
from art.props.answers_fracture import fracture
from art.props.answers_moods import DUST, SEED, key

SIZE = (459, 600)
CAMERA = Camera((0, 0, -20), (0, 0, 0), 17.06)  # one unit is 100 pixels
LEATHER = Paint("#7c5438", wear=1.8)


def cover() -> Scene:
    s = Scene(SEED)
    s.rect(-3, -4, 6, 8, Paint("#54402f"), 0.1)
    s.frame(chamfer(4.2, 5.66, 0.12), chamfer(4.8, 6.2, 0.1), 0, 0.1, LEATHER)
    s.frame(chamfer(4.16, 5.62, 0.12), chamfer(4.22, 5.68, 0.12), -0.02, 0.1, GILT)
    s.tube([(-2.26, -3.1, 0), (-2.26, 3.1, 0)], 0.14, LEATHER)
    for y in np.linspace(-1.9, 1.9, 5):
        s.box((-2.24, y, -0.1), (0.28, 0.12, 0.14), BRASS, 0.03)
    for x in (2.15, 2.2, 2.25):
        s.box((x, 0, -0.02), (0.042, 5.4, 0.04), LABEL)
    for y in (-1.2, 1.2):
        s.box((2.24, y, -0.06), (0.3, 0.4, 0.08), BRASS, 0.07)
        s.ball((2.19, y, -0.1), 0.04, IRON, 6)
    for x in (-1, 1):
        for y in (-1, 1):
            s.prism(np.array([(2.32, 3.02), (1.78, 3.02), (2.32, 2.48)]) * (x, y), -0.2, 0, BRASS)
            s.ball((x * 2.14, y * 2.84, -0.2), 0.045, BRASS, 6)
    for y in np.arange(-2.6, -1.1, 0.24):
        s.rect(-2.1, y, 4.2, 0.018, GILT, 0.08)
    for x in (-1.6, 1.3, 1.36):
        s.rect(x, -2.9, 0.018, 1.75, GILT, 0.08)
    with s.at(0.5, -2.9, -0.25, roll=90, scale=(1.1, 2.0, 1)):
        fracture(s, 4, gape=0.03, spread=0.09)
    return s


def picture() -> Array:
    mood = replace(DUST, style=replace(DUST.style, size=SIZE, border=0, vignette=0, line=1.6, bloom=0.3))
    image = mood.paint(cover(), CAMERA, key((-4, 6, -9), (0, 0, 0), "#ffe8c8", 2), fog=(50, 90)).image
    x, y = grid(image.shape)
    across, down = abs(x - (SIZE[0] - 1) / 2), abs(y - (SIZE[1] - 1) / 2)
    field = step(209, 201, across) * step(281, 274, down) * step(478, 470, across + down)
    dimmed = rgb("#14100e") + blur(image, 0.8) * (0.09 + 0.16 * step(400, 540, y))[..., None]
    beyond_corner = np.hypot((across - SIZE[0] / 2 + 22).clip(0), (down - SIZE[1] / 2 + 22).clip(0))
    return np.dstack([mix(image, dimmed, field), step(22.8, 21.6, beyond_corner)])
