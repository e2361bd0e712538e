"""Inset: one vast snowflake comes down on two children in swimming things."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import ring
from art.props import market
from art.props import market_ice as ice
from art.props.market import CHERRY, LEMON, MINT
from art.props.market_ice import GLINT, Market
from art.props.station import facing


def child(s: Market, costume: Paint) -> None:
    """One unit tall, from behind, with both arms up."""
    skin = Paint("#e8a478", hatch=0.4, wear=0.2)
    s.tube([(0, 0.36, 0), (0, 0.72, 0)], [0.1, 0.115, 0.1, 0.11, 0.07], costume)
    s.ball((0, 0.84, 0), 0.115, skin)
    s.ball((0, 0.85, -0.03), 0.118, replace(costume, shine=0.6))
    for side in (-1, 1):
        s.tube([(side * 0.055, 0.4, 0), (side * 0.11, 0, 0)], [0.058, 0.042, 0.032], skin)
        s.tube([(side * 0.08, 0.67, 0), (side * 0.24, 0.74, 0), (side * 0.33, 0.92, 0)], [0.038, 0.028], skin)


def picture() -> Array:
    s = Market(27)
    market.snowfield(s, -1.35)
    with s.at(0, 0.3, 1, roll=25, scale=1.5):
        ice.flake(s, replace(GLINT, colour="#d8ecff", wear=0.8), 0.075)
    for x, y in ((-1.5, 1.4), (1.55, 1.3), (1.6, -0.3), (-1.65, -0.2)):
        with s.at(x, y, 0.8, roll=s.rng.uniform(0, 60), scale=0.2):
            ice.flake(s, width=0.1)
    with s.at(-0.85, -1.35, -0.2, scale=1.1):
        child(s, CHERRY)
    with s.at(0.8, -1.35, -0.2, scale=0.95):
        child(s, MINT)
        with s.at(y=0.45, pitch=75):
            ring(s, 0.2, 0.075, LEMON)
    ice.snowfall(s)
    return market.hazard(s, facing(0, -0.2, -5), air=market.sky("violet"), fog="#6c54b4")
