"""The Keepsakes' shared materials and stage. An object stands on y = 0 and is about two metres across."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import Style, paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, blur, grid, mix, resize, rgb, step
from art.paintkit.scene import Paint, Scene, chamfer

BRASS = Paint("#dca848", shine=0.7, wear=1.2)
TIN = Paint("#b4bcbc", shine=0.6, wear=1.4)
IRON = Paint("#5c6064", shine=0.4)
LEATHER = Paint("#a8703c", wear=1.5)
STRAP = Paint("#603c24")
WOOD = Paint("#94582c", shine=0.3)
BLACK = Paint("#181414", ink=0, wear=0)
GROUND = Paint("#38343c", ink=0, hatch=0.5)
STYLE = Style((320, 320), px=3, line=1.7, hatch=0.75, grit=0.7, brush=6, vignette=0.3, bloom=0.5, chroma=0.95, border=0)
KEY = Lamp((-3, 4.5, -4), "#fff0d8", 3.2, 6, (0, 0.8, 0), 60)
BACK = Lamp((2.4, 2.6, 2), "#a878ff", 3, 2.6)
VIOLET = rgb("#b088ff")
DUSK = rgb("#131016")


def buckle(s: Scene, size: float) -> None:
    s.frame(chamfer(size * 0.7, size * 0.7, 0.02), chamfer(size, size, 0.05), -0.04, 0, BRASS)
    s.tube([(0, -size * 0.2, -0.04), (0, size * 0.45, -0.05)], 0.018, BRASS)


def still_life(s: Scene, centre: float = 1, rise: float = 1.6, lamps: tuple[Lamp, ...] = ()) -> Array:
    """Paint the scene on dark ground, looking at height `centre` from `rise` above it."""
    parts = len(s.paints)
    with s.at(pitch=90):
        s.rect(-40, -10, 80, 90, GROUND)
    distance = float(np.hypot(6, rise))
    camera = Camera((0, centre + rise, -6), (0, centre, 0), float(np.degrees(2 * np.arctan(1.35 / distance))))
    light = Lighting(
        (KEY, BACK, *lamps), ambient="#403c44", fog="#141018", fog_range=(distance + 1, 22), occlusion=0.25
    )
    art = paint(s, camera, light, STYLE, 1)
    subject = resize((art.view.solid & (art.view.part < parts)).astype(np.float32), art.image.shape)
    x, y = grid(subject.shape)
    image = mix(art.image, DUSK, (1 - subject) * (0.25 + 0.6 * step(70, 200, np.hypot(x - 160, y - 175))))
    # A lamp alone cannot catch a flat object's edge, so the rim is laid in from the silhouette.
    rim = subject * (1 - blur(np.roll(subject, (3, -4), (0, 1)), 1.5)) * (1 - 0.7 * art.ink)
    return mix(image, VIOLET, 0.6 * rim + 0.2 * blur(subject, 12) * (1 - subject))
