"""Transit Authority's reality layer: a glass-roofed train shed at four in the afternoon, with the lamps just lit."""

from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.props import station_shed as shed

LIGHT = Lighting(
    (
        Lamp((-2, 10, 4), "#dce8f4", 1.5, 14, (1, 0, 16)),
        Lamp((0, 8, 48), "#ffe0a8", 2, 18, (0, 0, 20)),
        *shed.lamplight(1.3),
    ),
    ambient="#505860", fog="#e4d0a4", fog_range=(16, 95), exposure=1.15,
)  # fmt: skip


def picture() -> Array:
    return paint(shed.build(0.72, ("#ffc050",) * 4), shed.CAMERA, LIGHT, shed.STYLE, shed.SEED).image
