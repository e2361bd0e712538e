"""Eden Prime's skies, and the two moods that its insets are lit and painted in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from art.paintkit.camera import Camera, Vec
from art.paintkit.finish import Style, paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, grid, mix, noise, rgb, step
from art.paintkit.scene import Paint, Scene

GOLD, VIOLET = "#ffe6a0", "#c8a4ff"
FRONT = Camera((0, 0, -6), (0, 0, 0), 27)  # the frame spans about -1.45..1.45 at z = 0
TILTED = replace(FRONT, roll=9)
LOW = Camera((0, 1.3, -6), (0, 0.85, 0), 27, roll=-6)  # for things that stand on y = 0
HAZARD = Style(line=2.3, hatch=1.15, chroma=0.92, bloom=0.75, vignette=0.45, shadow="#dcd4e4")
REWARD = Style(line=2.1, hatch=0.85, chroma=0.92, bloom=0.5, vignette=0.2, grit=0.7, shadow="#cce0e0", paper="#f4e8cc")


@dataclass(frozen=True)
class Sun:
    u: float  # across and down the picture, from 0 to 1
    v: float
    radius: float  # as a share of the picture's height
    tint: str = GOLD
    power: float = 1.3
    rings: int = 0  # the second sun is ringed and spiked


def sky(bands: Sequence[str], suns: Sequence[Sun] = (), cloud: str = "", width: int = 600) -> Array:
    """Colour `bands` from top to bottom, with streaks of `cloud`."""
    rng, shape = np.random.default_rng(3), (600, width)
    x, y = grid(shape)
    level = y / 600 + 0.025 * noise(rng, shape, 160, 5, tall=0.2)
    stops = np.linspace(0, 1, len(bands))
    img = np.dstack([np.interp(level, stops, channel) for channel in np.array([rgb(b) for b in bands]).T])
    if cloud:
        img = mix(img, rgb(cloud), 0.7 * step(0.45, 0.75, noise(rng, shape, 150, 6, tall=0.22)))
    for sun in suns:
        dx, dy, r = x - sun.u * width, y - sun.v * 600, sun.radius * 600
        d, angle = np.hypot(dx, dy), np.arctan2(dy, dx)
        flare = 1 + (1.3 * abs(np.cos(angle * 6 + 0.4)) ** 14 if sun.rings else 0.12 * np.sin(angle * 17))
        img = mix(img, rgb(sun.tint), np.exp(-(d - r).clip(0) / (min(r, 70) * 0.8 * flare)) * 0.8)
        for ring in range(sun.rings):
            img = mix(img, rgb(sun.tint) * 1.15, 0.8 * np.exp(-(((d - r * (1.45 + 0.55 * ring)) / 1.6) ** 2)))
        img = mix(img, rgb(sun.tint) ** 3 * 0.75, np.exp(-(((d - r - 1) / 1.5) ** 2)))
        img = mix(img, rgb(sun.tint) * sun.power * (1 + 0.2 * step(r, 0, d))[..., None], step(r + 1, r - 1, d))
    return img.astype(np.float32)


def sunlight(toward: Vec, colour: str, power: float, aim: Vec = (0, 0, 0), span: float = 4) -> Lamp:
    """Near-parallel light from the direction `toward`, casting shadows within `span` of `aim`."""
    x, y, z = np.add(aim, np.divide(toward, np.linalg.norm(toward)) * span * 2.5)
    return Lamp((x, y, z), colour, power, 1e4, aim, 48)


def motes(s: Scene, centre: Vec, spread: Vec, count: int, colour: str = GOLD, size: float = 0.014) -> None:
    for point in s.rng.normal(centre, spread, (count, 3)):
        s.ball(point, size * s.rng.uniform(0.4, 1), Paint(colour, glow=1.6, ink=0), 4)


def hazard(s: Scene, camera: Camera, air: Array, *lamps: Lamp, fog: str = "#3c2c48", far: float = 40) -> Array:
    light = Lighting(lamps, "#48444e", fog, (far * 0.2, far), occlusion=0.25, sky=air)
    return paint(s, camera, light, HAZARD, len(s.paints)).image


def reward(s: Scene, camera: Camera, air: Array, *lamps: Lamp, fog: str = "#88b4a4", far: float = 40) -> Array:
    light = Lighting(lamps, "#70888a", fog, (far * 0.2, far), occlusion=0.2, sky=air)
    return paint(s, camera, light, REWARD, len(s.paints)).image


def omen(s: Scene, camera: Camera, *lamps: Lamp, sun: Sun | None = None, low: str = "#e07838") -> Array:
    """A hazard under a bruised sky that warms to `low`."""
    air = sky(("#241840", "#602c60", low, low), [sun] if sun else [], "#482850")
    keys = sunlight((-0.6, 0.8, -0.8), "#ffdcb8", 1.8, (0, 0.8, 0)), Lamp((3, 3, 2), VIOLET, 1.6, 4)
    return hazard(s, camera, air, *keys, *lamps, fog="#543050", far=50)
