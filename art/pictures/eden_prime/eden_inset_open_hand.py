"""Inset: a small bird alights on a hand held flat."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_land as land
from art.props import eden_wings as wings
from art.props.eden_air import FRONT, Sun, motes, reward, sky, sunlight
from art.props.eden_body import hand
from art.props.eden_clay import Garden


def picture() -> Array:
    s = Garden(78)
    land.hills(s, -4.6, 18, Paint("#488470"))
    with s.at(-0.5, -0.5, 0, scale=1.45), s.at(roll=3, pitch=-20):
        hand(s, 7, 18)
    with s.at(0.35, -0.38, 0, scale=(-1.1, 1.1, 1.1)):
        wings.perched(s, wings.TEAL, wings.BEAK, wings.IVORY)
    motes(s, (0, 0.3, 0), (0.7, 0.5, 0.2), 14)
    air = sky(("#388080", "#88c0a0", "#f0dc98"), [Sun(0.28, 0.3, 0.09)], "#98c8b0")
    return reward(s, FRONT, air, sunlight((-0.6, 0.8, -0.7), "#fff0c8", 1.4), far=70)
