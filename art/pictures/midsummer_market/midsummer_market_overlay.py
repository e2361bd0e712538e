"""Midsummer Market's intrusion: a glacier shoulders in from both sides, and icicles hang from the sky."""

from dataclasses import replace

import numpy as np

from art.paintkit.finish import paint
from art.paintkit.light import Lighting
from art.paintkit.paper import Array, noise
from art.props import eden_air, market
from art.props import market_ice as ice
from art.props import market_street as street
from art.props.answers_hall import cut_out
from art.props.market_ice import SNOW, Market

DEPTH = 7  # where the frame spans about -5.4 to 5.4 and -1 to 6.3
SERACS = (
    (6.3, 1.1, 6.6, 8.4),
    (5.5, 0.75, 4.7, 7.4),
    (4.7, 0.5, 3.0, 7),
    (5, 0.6, 2, 6.2),
    (3.9, 0.45, 1, 6),
    (4.2, 0.5, 0.7, 5.2),
)


def freeze(s: Market) -> None:
    for side in (-1, 1):
        for x, radius, height, z in SERACS:
            with s.at(side * x + 0.15, -0.1, z, roll=side * s.rng.uniform(0, 9)):
                ice.serac(s, (0, 0, 0), radius, height * s.rng.uniform(0.9, 1.1))
        ice.drift(s, (side * 3.6, 0, 5.2), (1.3, 0.4, 1))
        ice.shards(s, s.rng.normal((side * 3.1, 0.25, 5.3), (0.35, 0.05, 0.3), (9, 3)), 0.16)
        ice.icicles(s, [(side * 2.4, 5.9, DEPTH - 0.5), (side * 5.2, 5.6, DEPTH - 0.7)], 14, 2.3)
        for x, y in s.rng.uniform((3.3, 1.5), (4.8, 4.6), (5, 2)):
            with s.at(side * x * 0.8 + 0.15, y, 5.4, roll=s.rng.uniform(0, 60), scale=s.rng.uniform(0.08, 0.17)):
                ice.flake(s, width=0.11)
    eave = [(-5.6, 5.6, DEPTH - 0.6), (-2.5, 6, DEPTH - 0.4), (2.5, 6, DEPTH - 0.4), (5.8, 5.6, DEPTH - 0.6)]
    s.tube(eave, [0.5, 0.3, 0.22, 0.3, 0.5], SNOW, folds=0.2, rows=70, sides=14)
    ice.icicles(s, np.array(eave) - (0, 0.1, 0), 64, 1.25)


def picture() -> Array:
    scene = Market(street.SEED)
    with scene.glazed("#88b8e8", 0.5, 0):
        street.build(scene)
    first = len(scene.paints)
    freeze(scene)
    sun = eden_air.sunlight((-0.4, 0.7, -0.8), "#f0f8ff", 1, (0, 2, 14), 20)
    air = eden_air.sky(market.SKIES["cold"][1:], width=900)
    light = Lighting((sun,), "#607098", "#88b4dc", (10, 70), 0.5, 1.05, air)
    art = paint(scene, street.CAMERA, light, replace(street.STYLE, paper=market.HAZARD.paper, bloom=0.25), street.SEED)
    return cut_out(art, first, 0.012 * noise(np.random.default_rng(street.SEED), art.image.shape, 24, 3))
