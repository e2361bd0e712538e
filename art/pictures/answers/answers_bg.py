"""Answers reality layer: a dry hall of ledgers that keep track of the dead."""

from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import answers_hall as hall
from art.props.answers_moods import SEED, beam

LIGHT = Lighting(
    (
        Lamp((-1.5, 6.5, 2), "#fff0d8", 1.7, 8, (1, 3, 9)),
        Lamp((0, 7, 28), "#fff0d0", 2.2, 10, (0, 0, 14)),
        *(Lamp((x, y - 0.4, z), "#ffd498", 1.1, 2.4) for x, y, z in hall.PENDANTS),
        *(Lamp((0, 6.5, z), "#fff0d8", 0.9, 4.5) for z in (9.5, 17)),
        Lamp((0, 2, 3), "#f0e4d0", 0.4, 5),
    ),
    ambient="#48423c", fog="#dcc8a0", fog_range=(8, 58), exposure=1.15,
)  # fmt: skip


def picture() -> Array:
    scene = hall.build(Paint("#fff0cc", glow=1.15), Paint("#ffd488", glow=1.2, ink=0.6))
    art = paint(scene, hall.CAMERA, LIGHT, hall.STYLE, SEED)
    for z in (13.2, 17.6):
        art = beam(art, [(-4.2, 6, z), (-3.4, 7.6, z), (4, 0, z), (0.6, 0, z)], "#fcecc4", 0.42)
    return art.image
