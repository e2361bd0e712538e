"""Midsummer Market's reality layer: a street of striped stalls at noon, and one man in a coat."""

from art.paintkit.finish import paint
from art.paintkit.light import Lighting
from art.paintkit.paper import Array
from art.props import eden_air
from art.props import market_street as street
from art.props.eden_air import Sun
from art.props.market_ice import Market

SKY = ("#4c9cdc", "#8cc4e4", "#f8e8bc", "#fce0a8")


def picture() -> Array:
    air = eden_air.sky(SKY, [Sun(0.63, 0.085, 0.04, "#fff0b8")], "#e8ecec", 900)
    sun = eden_air.sunlight((-0.25, 1, -0.55), "#fff0d0", 1.15, (0, 2, 20), 24)
    light = Lighting((sun,), "#9890a0", "#f8e4bc", (16, 120), 0.5, 1.05, air)
    scene = Market(street.SEED)
    street.build(scene)
    return paint(scene, street.CAMERA, light, street.STYLE, street.SEED).image
