"""Answers' four moods (dust, violet, grey, relief) and the light that is added after painting."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import ArrayLike

from art.paintkit.camera import Camera, Vec
from art.paintkit.finish import Painting, Style, paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, F, blur, grid, mix, noise, resize, rgb, step
from art.paintkit.scene import Scene

SEED = 14


@dataclass(frozen=True)
class Mood:
    style: Style
    ambient: str
    fog: str

    def paint(
        self, scene: Scene, camera: Camera, *lamps: Lamp, sky: Array | None = None, fog: tuple[float, float] = (12, 60)
    ) -> Painting:
        light = Lighting(lamps, self.ambient, self.fog, fog, occlusion=0.3, exposure=1.2, sky=sky)
        return paint(scene, camera, light, self.style, SEED)


INSET = Style(line=2.2, hatch=1.1, bloom=0.55, vignette=0.5, chroma=0.9)
DUST = Mood(replace(INSET, shadow="#e0d4c8"), "#3c342e", "#b88440")
VIOLET = Mood(replace(INSET, shadow="#d4c8e8", paper="#eee0d0"), "#363044", "#40305c")
GREY = Mood(replace(INSET, shadow="#d4dce8", paper="#e4e6e6", bloom=0.3, chroma=0.62), "#42464e", "#8c9cb0")
RELIEF = Mood(
    replace(INSET, shadow="#cce0ec", paper="#f8eeda", vignette=0.18, hatch=0.8, lift=0.08), "#687878", "#e8dcb4"
)


def key(pos: Vec, aim: Vec, colour: str, power: float = 2.6) -> Lamp:
    """A shadow-casting lamp that has fallen to half its power at `aim`."""
    return Lamp(pos, colour, power, float(np.linalg.norm(np.subtract(pos, aim))), aim, 100)


def sky(top: str, low: str, light: str, at: tuple[float, float], spread: float = 0.25) -> Array:
    """Banded cloud from `top` to `low`, with a pool of `light` centred on `at` (0..1)."""
    rng, shape = np.random.default_rng(SEED), (600, 600)
    x, y = (axis / 600 for axis in grid(shape))
    cloud = noise(rng, shape, 190, 6, tall=0.22)
    img = mix(rgb(top), rgb(low), step(0.05, 0.7, y + 0.08 * cloud))
    pool = np.exp(-((np.hypot(x - at[0], y - at[1]) / spread) ** 2)) * (1 + 0.16 * cloud)
    return mix(img, rgb(light), pool.clip(0, 1))


def beam(art: Painting, corners: ArrayLike, colour: str, strength: float) -> Painting:
    """Dusty air lit between two world points at the source and two where the light lands."""
    rng, shape = np.random.default_rng(SEED), art.image.shape[:2]
    seen = art.view.camera.project(np.asarray(corners, F), shape)
    streaks = step(-1.6, 1.4, noise(rng, (256, 256), 34, 3, tall=30))
    x, y = (axis / 255 for axis in grid((256, 256)))
    shaft = streaks * step(0, 0.1, x) * step(1, 0.9, x) * step(1.05, 0.2, y) * step(0, 0.08, y)
    square = np.array([(0, 0), (255, 0), (255, 255), (0, 255)], F)
    onto = cv2.getPerspectiveTransform(square, (seen[:, :2] / seen[:, 2:]).astype(F))
    air = blur(cv2.warpPerspective(shaft, onto, shape[::-1]), 1.2)
    air *= step(0.7, 1.0, resize(art.view.depth, shape) / seen[:, 2].mean())
    motes = step(2.7, 3.2, noise(rng, shape, 2.5))
    air *= strength * (1 + 0.08 * noise(rng, shape, 2) + 1.5 * motes)
    return replace(art, image=mix(art.image, rgb(colour), air.clip(0, 1)))
