"""The Beginning reality layer: her kitchen at first light, and a boy on the stairs beyond its door."""

from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import kitchen
from art.props.answers_moods import SEED, beam, sky

LIGHT = Lighting(
    (
        Lamp((-0.5, 2.5, 8), "#ffe0a0", 2, 2.5),
        Lamp((2.6, 4.2, 10), "#ffe0a8", 4.5, 12, (0, 0.6, 3.5), 50),
        Lamp((0.35, 1.9, 4.8), "#ffe8c8", 1.3, 2.2, (0.3, 0, 3), 150),
        Lamp((0, 1.9, 2.4), "#ffe4c0", 1.25, 3.2),
        Lamp((-2.4, 2.0, 6.3), "#ffc880", 1.8, 1.3),
    ),
    ambient="#504a4c", fog="#f0d8b0", fog_range=(9, 50), occlusion=0.4, exposure=1.15,
    sky=sky("#a0b8b8", "#ffa848", "#ffe090", (0.56, 0.4), 0.15) * 1.15,
)  # fmt: skip


def picture() -> Array:
    art = paint(kitchen.build(Paint("#e8d8b0", glow=0.3)), kitchen.CAMERA, LIGHT, kitchen.STYLE, SEED)
    return beam(art, [(-0.3, 2.3, 5.4), (1.1, 2.3, 5.4), (0.3, 0, 2.2), (-1.8, 0, 2.2)], "#fff0c8", 0.3).image
