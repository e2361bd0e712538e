"""Inset: a heap of kerbstones and trestles, pushed along by the ice, with the war memorial on top."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.paintkit.shapes import circle
from art.props import market
from art.props import market_ice as ice
from art.props.market import CHERRY, PEACH
from art.props.market_ice import Market
from art.props.station import facing


def memorial(s: Market) -> None:
    stone = Paint("#ece0c8", wear=1.5)
    s.box((0, 0.1, 0), (0.95, 0.2, 0.9), stone)
    s.box((0, 0.45, 0), (0.68, 0.5, 0.65), stone)
    s.box((0, 0.74, 0), (0.8, 0.1, 0.75), stone)
    s.prism([(-0.24, 0.78), (0.24, 0.78), (0.15, 1.95), (0, 2.2), (-0.15, 1.95)], -0.2, 0.2, stone)
    for x, y in circle(0.19, 11):
        s.ball((x, y + 0.45, -0.36), 0.07, replace(CHERRY, glow=0.4), 6)


def picture() -> Array:
    s = Market(30)
    with s.glazed("#34246c", 0.5), s.at(0, -1.8, 2.2):
        ice.glacier(s, -3.4, 3.4, 3.4, 0.6, 2)
    s.ball((0, -1.8, 0.4), (2.2, 1.2, 0.9), Paint("#383044"))
    for x, share in s.rng.uniform((-1.9, 0), (1.9, 1), (75, 2)):
        y = -1.7 + share * (1.2 - 0.25 * x * x)
        with s.at(
            x, y, share * 0.6 - 0.7, yaw=s.rng.normal(0, 30), roll=s.rng.normal(0, 30), pitch=s.rng.normal(0, 20)
        ):
            s.box(
                (0, 0, 0),
                s.rng.uniform((0.3, 0.16, 0.2), (0.6, 0.26, 0.3)),
                Paint(("#c0b8cc", "#e0c4a8", "#9898c0")[s.rng.integers(3)]),
                0.03,
            )
    with s.at(-0.1, -0.65, -0.3, roll=-22, yaw=18):
        memorial(s)
    with s.at(-1.05, -0.6, -0.45, roll=28, yaw=35, pitch=-25, scale=0.55), s.at(y=-0.7):
        market.trestle(s, 2, 1)
    with s.at(1.15, -0.55, -0.4, roll=-35, scale=0.55):
        market.parasol(s, CHERRY)
    for x, y in s.rng.uniform((-1.4, -1.5), (1.4, -0.95), (9, 2)):
        s.ball((x, y, -0.85), 0.09, replace(PEACH, glow=0.3))
    return market.hazard(s, facing(0, 0, 4), air=market.sky("violet"))
