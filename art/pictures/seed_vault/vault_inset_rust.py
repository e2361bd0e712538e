"""Inset: one great leaf, freckled with burning orange."""

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import eden_air, vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault_growth import GREENS, OVAL, STEM


def picture() -> Array:
    s = Scene(31)
    vault.wall(s, 1, "#483868")
    with s.at(-1.05, -0.95, 0, roll=-50, scale=3.25):
        s.tube([(0.04, -0.3, 0), (0, 0, 0), (0, 0.1, 0)], 0.014, STEM)
        growth.leaf(s, 1, GREENS[3], OVAL, 7)
        places = s.rng.normal((0.66, 0.05), (0.14, 0.45), (75, 2)).clip((0.2, -0.85), (0.88, 0.85))
        for i, point in enumerate(growth.lamina(places[:, 0], places[:, 1], OVAL)):
            size = 0.036 if i < 9 else s.rng.uniform(0.007, 0.018)
            s.ball(point, (size * 1.5, size * 1.5, size * 0.6), Paint("#d8c030", glow=0.3, ink=0), 7)
            s.ball(point, size, Paint("#e85010", glow=0.8, ink=0.7, core="#f88018"), 6)
    eden_air.motes(s, (0.9, -0.6, -0.3), (0.3, 0.4, 0.1), 30, "#f87820", 0.025)
    return vault.hazard(s, facing(0, 0), Lamp((-1, 1, 0.5), "#a070ff", 3, 1.3))
