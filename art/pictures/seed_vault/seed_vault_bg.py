"""The Seed Vault's reality layer: a hall of shelves cut in the permafrost, with the first green just showing."""

from art.paintkit.finish import paint
from art.paintkit.light import Lighting
from art.paintkit.paper import Array
from art.props import vault_hall as hall

LIGHT = Lighting(hall.lamplight(1.25), "#48585c", "#c8e4e0", (13, 70), exposure=1.18)


def picture() -> Array:
    return paint(hall.build(), hall.CAMERA, LIGHT, hall.STYLE, hall.SEED).image
