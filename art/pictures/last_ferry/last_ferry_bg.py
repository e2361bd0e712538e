"""The Last Ferry's reality layer: the eleven-forty in mid-channel, lit amber, under a hazy moon."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle
from art.props import ferry_crossing as crossing
from art.props import ferry_night as night


def picture() -> Array:
    s = crossing.build(0.7)
    s.flat(circle(11, 40) + (-112, 66), Paint("#f4f0d8", glow=1.15, ink=0.4), 300)
    bands = ("#1c2c48", "#385074", "#8498b0", "#647c98", "#647c98", "#647c98")
    air = night.sky(bands, (0.16, 0.125, 0.17, "#b8c8d8"), cloud="#506888", stars=90, width=crossing.WIDTH)
    return night.misted(crossing.render(s, air, "#687e9c", 420), night.Mist(0.41, 0.035, 0.5, 70))
