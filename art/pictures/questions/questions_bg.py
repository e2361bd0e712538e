"""Questions reality layer: a hospital corridor at night, and off it her kitchen, with one chair pushed back."""

from art.paintkit.finish import paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.props import corridor, ward
from art.props.answers_moods import SEED

LIGHT = Lighting(
    (
        Lamp((0.6, 2.6, 3.6), "#e0f8e0", 1.3, 3.2, (0.6, 0, 4.6), 150),
        *(Lamp((-0.1, 2.2, z), "#d8f8dc", 1.0, 1.9) for z in corridor.TUBES),
        Lamp((3.85, 1.75, 8.0), "#ffc880", 3.2, 2.0, (3.2, 0, 7.2), 150),
        Lamp((3.6, 2.0, 8.8), "#ffc078", 1.2, 1.4),
        Lamp((3.4, 1.2, 6.9), "#ffb868", 1.5, 1.0),
        Lamp((3.6, 2.0, 4.2), "#d8f0dc", 0.6, 2.2),
    ),
    ambient="#444c4a", fog="#b8d4bc", fog_range=(9, 48), occlusion=0.45, exposure=1.12,
)  # fmt: skip


def picture() -> Array:
    return paint(corridor.build(ward.TUBE), corridor.CAMERA, LIGHT, corridor.STYLE, SEED).image
