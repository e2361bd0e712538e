"""Inset: the traveller sits on the mossy boulder that blocks the road, under the moon."""

from art.paintkit.paper import Array, unit
from art.paintkit.scene import Scene
from art.props import traveller, wayside
from art.props.families import PATIENCE, WIDE, moss
from art.props.traveller import BACKLIT, Stance

SEATED = Stance((0, 0.98), 16, ((0.42, 1.08), (0.4, 1.12)), ((0.52, 0.62), (0.6, 0.68)), (20, 10), 6, (-0.2, -0.4))


def picture() -> Array:
    s = Scene(101)
    PATIENCE.land(s)
    wayside.flagstones(s, 1.8, -2, 12, 0.45)
    wayside.boulder(s, (-0.3, 0.3, 0), (0.8, 0.62, 0.6))
    patch = unit(s.rng.normal((-0.6, 0.6, -0.5), 0.22, (420, 3)))
    moss(s, patch * (0.76, 0.59, 0.57) + (-0.3, 0.3, 0), 0.045)
    with s.at(-0.05, 0, -0.1):
        traveller.traveller(s, SEATED, BACKLIT)
    return PATIENCE.paint(s, WIDE, sun=(0.53, 0.36, 0.23))
