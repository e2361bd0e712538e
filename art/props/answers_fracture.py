"""A violet fracture: the air broken like a pane, with light in the gap and splinters on either side."""

from dataclasses import dataclass

import numpy as np

from art.paintkit.paper import Array, Rng, unit
from art.paintkit.scene import Paint, Scene

JOINTS = 9


@dataclass(frozen=True)
class Glow:
    body: Paint
    heart: Paint
    splinters: tuple[Paint, ...]


def _glow(body: str, heart: str, power: float, *splinters: str) -> Glow:
    return Glow(
        Paint(body, glow=power, ink=0, wear=0),
        Paint(heart, glow=power, ink=0, wear=0),
        tuple(Paint(tint, glow=0.85, ink=0.8, wear=2.5) for tint in splinters),
    )


VIVID = _glow("#9858ff", "#e4d0ff", 1.55, "#200c40", "#44208c", "#7444d0", "#341868", "#a480ec")
PALE = _glow("#c4c4dc", "#f4f4fc", 1.0, "#404458", "#686c88", "#9094ac", "#545870", "#b8bcd0")


def _slit(s: Scene, path: Array, widths: Array, paint: Paint, z: float) -> None:
    side = unit(path[-1] - path[0])[::-1] * (1, -1)
    left, right = (path + sign * widths.clip(1e-4)[:, None] * side for sign in (-1, 1))
    for i in range(len(path) - 1):
        s.flat([left[i], left[i + 1], right[i + 1], right[i]], paint, z)


def _splinters(s: Scene, rng: Rng, bank: Array, tips: Array, glow: Glow) -> None:
    """Panes between one bank of the gap and the tips of its side cracks; the outer ones drift loose."""
    for i in range(1, JOINTS - 2):
        inner, outer = np.array([bank[i], bank[i + 1], tips[i]]), np.array([tips[i], bank[i + 1], tips[i + 1]])
        s.flat(inner, glow.splinters[rng.integers(len(glow.splinters))])
        if rng.random() < 0.7:
            centre, loose = outer.mean(0), rng.choice([0, 0, 0.45])
            shard = centre + (outer - centre) * (1 - loose) + (centre - bank[i + 1]) * loose * 2
            s.flat(shard, glow.splinters[rng.integers(len(glow.splinters))], 0.002)


def fracture(s: Scene, seed: int, glow: Glow = VIVID, gape: float = 0.028, spread: float = 0.15) -> None:
    """One unit long on the y axis. It has its own seed, so it keeps its shape from act to act."""
    rng, t = np.random.default_rng(seed), np.linspace(-0.5, 0.5, JOINTS)
    swell = np.cos(np.pi * t).clip(0)
    path = np.column_stack([rng.uniform(-0.035, 0.035, JOINTS), t + rng.uniform(-0.035, 0.035, JOINTS)])
    widths = gape * swell**2 * rng.uniform(0.5, 1.3, JOINTS) + 0.003 * (swell > 0.1)
    for side in (-1, 1):
        fan = unit(np.column_stack([np.full(JOINTS, side), t * 4 + rng.normal(0, 0.3, JOINTS)]))
        tips = path + fan * (spread * swell * rng.uniform(0.4, 1.15, JOINTS))[:, None]
        _splinters(s, rng, path, tips, glow)
        for root, tip in zip(path[2:-2], tips[2:-2], strict=True):
            beyond = tip + (tip - root) * rng.uniform(0.1, 0.9) + rng.normal(0, spread * 0.08, 2)
            _slit(s, np.array([root, tip, beyond]), np.array([0.006, 0.003, 0.0005]), glow.body, -0.004)
    _slit(s, path, widths, glow.body, -0.008)
    _slit(s, path, widths * 0.55, glow.heart, -0.012)
