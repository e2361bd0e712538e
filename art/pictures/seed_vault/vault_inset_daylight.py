"""Inset: the roof is broken open on the sun, and creepers climb out to it."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle
from art.props import vault, wayside
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import CONCRETE, DARK


def picture() -> Array:
    s = Scene(30)
    s.rect(-5, -5, 10, 10, Paint("#88c8f0", glow=0.9, ink=0, wear=0.6), 2)
    with s.at(0.25, 0.4, 1.8):
        for turn in range(0, 360, 24):
            with s.at(roll=turn):
                s.flat([(-0.14, 0.5), (0.14, 0.5), (0, 1.35)], Paint("#fce890", glow=1, ink=0.2))
        s.ball((0, 0, 0), (0.62, 0.62, 0.1), Paint("#ffd048", glow=1.2, core="#fff4c0", ink=0.5, wear=0.2), 16)
    hole = circle(1, 15) * s.rng.uniform(0.85, 1.4, (15, 1))
    s.frame(hole, circle(2.1, 15), 0, 0.45, Paint("#787090", wear=2))
    s.frame(hole * 1.3, circle(5, 15), -0.25, 0, Paint("#484060", wear=2))
    for x, y in hole[::2]:
        s.tube([(x * 1.1, y * 1.1, 0.2), (x * 0.85, y * 0.85, 0.2), (x * 0.7 + 0.1, y * 0.75, 0)], 0.022, DARK, sides=5)
    for x in (-1.3, -0.3, 1.1):
        growth.creeper(s, [(x, -1.8, -0.7), (x * 0.9 - 0.15, -1.1, -0.5), (x * 0.6, -0.55, -0.2)], 0.52, 6)
    for x, y in ((-0.9, 0.7), (1.2, -0.2), (-1.2, 0)):
        wayside.rock(s, x, y, -0.7, 0.2, CONCRETE)
    return vault.hazard(s, facing(0, -0.5, 6))
