"""The Seed Vault's intrusion: creepers, roots and barley close in from the edges, lit by their own green."""

from dataclasses import replace

import numpy as np

from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, noise
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle
from art.props import eden_air, vault
from art.props import vault_growth as growth
from art.props import vault_hall as hall
from art.props.answers_hall import cut_out

DEPTH = 6
MIDDLE = np.array((0.3, 2.85, DEPTH))  # of the frame at that depth, where it spans about 10 by 6.7
SHADED = [Paint(c, shine=0.3, wear=0.4, hatch=0.5) for c in ("#2c6838", "#38783c", "#245848")]


def rim(count: int, scale: float, z: float) -> Array:
    """Points round the sides and top of the frame, drawn towards its middle by `scale`."""
    ray = circle(1, count, -48, 228)
    square = np.sign(ray) * abs(ray) ** 0.55 * (5, 3.5) * scale
    return np.asarray(np.insert(square, 2, z, 1) + MIDDLE)


def overgrow(s: Scene) -> None:
    growth.thicket(s, s.rng.normal(rim(230, 1.04, 0.5), (0.4, 0.3, 0.1)), 0.8, greens=SHADED, veins=3)
    for phase in (0, 2, 4):
        bough = rim(19, 0.93, 0.1)
        bough[:, :2] += 0.25 * np.sin(np.arange(19) * 1.5 + phase)[:, None]
        s.tube(bough, [0.2, 0.12, 0.08, 0.12, 0.2], growth.BARK, ridges=0.3)
    for i, (outer, inner) in enumerate(zip(rim(27, 1.02, -0.1), rim(27, 0.72, -0.3), strict=True)):
        path = s.rng.normal(np.linspace(outer, inner, 4), (0.2, 0.13, 0.03))
        outline = growth.LANCE if i % 3 == 0 else growth.HEART
        growth.creeper(s, path, 0.55, 7, outline, [*growth.GREENS, growth.FRESH], vault.QUICK)
    for side in (-1, 1):
        for x in s.rng.uniform(3.3, 4.8, 6):
            foot = MIDDLE + (side * x, -3.6, -0.7)
            growth.stalk(s, [foot, foot + (0, 0.7, 0), foot + (-side * 0.25, s.rng.uniform(1.1, 2), 0)], 0.8)
    for x, y, z in rim(14, 0.85, -0.8):
        eden_air.motes(s, (x, y, z), (0.3, 0.25, 0.1), 5, "#d0ff70", 0.028)


def picture() -> Array:
    scene = hall.build()
    first = len(scene.paints)
    overgrow(scene)
    green = [Lamp((x, y, z), "#88ff58", 1.3, 2.6) for x, y, z in rim(7, 0.9, 2.2)]
    front = Lamp((0, 4, 2.5), "#f0ffd0", 1.5, 6, (0, 3, DEPTH), 140)
    light = Lighting((front, *hall.lamplight(0.4), *green), "#34483c", "#70a070", (14, 80), 0.4, 1.1)
    art = paint(scene, hall.CAMERA, light, replace(hall.STYLE, chroma=1, hatch=0.5), hall.SEED)
    return cut_out(art, first, 0.012 * noise(np.random.default_rng(hall.SEED), art.image.shape, 24, 3))
