"""Inset: a sheaf of barley rears up through the lid of its box."""

from dataclasses import replace

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import vault
from art.props import vault_growth as growth
from art.props.station import facing
from art.props.vault import (
    CRATES,
    GRAIN,
)


def picture() -> Array:
    s = Scene(17)
    vault.wall(s, 1.6, "#303c40")
    with s.at(0, 0.2, 1.4):
        vault.tunnel(s, 1.9, ("#501818", "#882418", "#c04820"))
    with s.at(0, -1.85, 0, scale=(1.7, 1.3, 1.3)):
        vault.crate(s, CRATES[0], 0.06)
    for z, size, fan in ((0.35, 0.95, np.linspace(-62, 62, 8)), (-0.2, 1.15, (-44, 44, -22, 22)), (-0.55, 1.4, (0,))):
        for angle in fan:
            x, y = np.sin(np.radians(angle)), np.cos(np.radians(angle))
            reach = 1.2 + z * 0.8
            path = [
                (x * 0.4, -1.05, z * 0.6),
                (x * reach * 0.55, -1.05 + reach * 0.55 * y, z),
                (x * reach, -1.1 + reach * y, z),
            ]
            growth.stalk(s, path, size, replace(GRAIN, glow=0.15))
    return vault.hazard(s, facing(0.3, -0.2, 7))
