"""The Last Ferry's weather: sky, sea and mist, and the two finishes that tell a hazard from a reward."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from art.paintkit.camera import Camera, Vec
from art.paintkit.finish import Painting, Style, paint
from art.paintkit.ink import margin
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, F, blur, grid, mix, noise, resize, rgb, sheet, step
from art.paintkit.scene import Paint, Scene
from art.paintkit.wash import wash
from art.props import eden_air
from art.props.eden_clay import Garden

PAPER = "#f0eadc"
HAZARD = Style(line=2.3, paper=PAPER, shadow="#c8d4e8", vignette=0.4, bloom=0.6, chroma=0.95, hatch=0.85)
REWARD = Style(line=2.3, paper="#f7edd8", shadow="#c4e0e4", vignette=0.2, bloom=0.5, chroma=0.95, hatch=0.75)
NIGHT = ("#141e32", "#2c405c", "#647c98", "#4c6280")
FOG = ("#34445c", "#6c8098", "#a4b4c4", "#8498ac")
BLACK = ("#0c0e1c", "#18182e", "#383458", "#242440")
FAIR = ("#1c5870", "#3c9098", "#b4dcc4", "#e8e0b0")
DEEP = ("#22344c", "#385070", "#8ca4bc")  # a sea's troughs, slopes and crests
CALM = ("#28687c", "#40909c", "#b0dcd4")
INKY = ("#141828", "#242c48", "#646c98")
GOLD, COLD, VIOLET = "#ffbc50", "#b8f0e4", "#a888f0"

Halo = tuple[float, float, float, str]  # across, down and radius, as shares of the picture, and a tint
Glitter = tuple[float, float, float, str]  # x and z of a light, the width of its track there, and a tint


@dataclass(frozen=True)
class Mist:
    """A level band of mist, placed by shares of the picture's height."""

    level: float
    spread: float = 0.12
    strength: float = 0.7
    beyond: float = 0  # anything nearer than this stays clear
    tint: str = "#b4c4d4"


def sky(bands: Sequence[str], *halos: Halo, cloud: str = "", stars: int = 0, width: int = 600) -> Array:
    """Colour `bands` from top to bottom, with the soft stepped halos that damp air puts round a light."""
    image, rng = eden_air.sky(bands, cloud=cloud, width=width), np.random.default_rng(stars)
    x, y = grid(image.shape)
    for u, v, radius, tint in halos:
        out = np.hypot(x - u * width, y - v * 600) / (radius * 600) + 0.025 * noise(rng, image.shape, 40, 4)
        for edge in (1.3, 1, 0.72, 0.48):
            image = mix(image, rgb(tint), (0.62 - 0.34 * edge) * step(edge + 0.06, edge - 0.06, out))
    for u, v, size in rng.random((stars, 3)):
        cv2.circle(image, (int(u * width), int(v * 600)), 1 + int(size**4 * 2.5), (1.3, 1.3, 1.15), -1, cv2.LINE_AA)
    return image


def _glitter(s: Scene, camera: Camera, light: Glitter, steepest: float) -> None:
    """A light's track on the water: slivers that thin out and scatter toward the eye."""
    (x, height, z), (east, north, width, tint) = camera.eye, light
    far = np.hypot(east - x, north - z)
    first, pixel = np.arctan2(height, far), np.radians(camera.fov) / 600
    with s.at(x, 0.01, z, yaw=np.degrees(np.arctan2(east - x, north - z)), pitch=90):
        for t in s.rng.random(46) ** 1.7:
            dip = first + t * min(steepest - first, 260 * pixel)
            reach = height / np.tan(dip)
            half = width * reach / far * s.rng.uniform(0.25, 1)
            deep = pixel * s.rng.uniform(0.8, 2.2) * height / np.sin(dip) ** 2
            sliver = np.array([(-1, 0), (-0.4, -0.8), (0.3, -1), (1, 0), (0.4, 0.8), (-0.3, 1)]) * (half, deep)
            drift = s.rng.normal(0, width * reach / far * (0.25 + 0.6 * t))
            s.flat(sliver + (drift, reach), Paint(tint, glow=0.95 - 0.4 * t, ink=0), -0.01 * t)


def sea(
    s: Garden, camera: Camera, *lights: Glitter,
    tints: Sequence[str] = DEEP, wave: float = 1.5, swell: float = 0.16, span: float = 34,
) -> None:  # fmt: skip
    """Water just under y = 0, in waves about `wave` long, for `span` degrees on each side of the view."""
    eye, ahead = np.array(camera.eye), np.subtract(camera.target, camera.eye)
    steepest = np.arctan2(-ahead[1], np.hypot(ahead[0], ahead[2])) + np.radians(camera.fov * 0.68)
    reach = (eye[1] / np.tan(np.linspace(eye[1] / 380, min(steepest, 1.5), 300)))[:, None]
    turn = np.arctan2(ahead[0], ahead[2]) + np.radians(np.linspace(-span, span, int(span * 10)))
    x, z = eye[0] + reach * np.sin(turn), eye[2] + reach * np.cos(turn)
    chart = noise(s.rng, (512, 512), 40, 3, tall=0.36, gain=0.4)

    def sample(scale: float) -> Array:
        u, v = ((axis * scale / wave + 256).astype(F) for axis in (x, z))
        return cv2.remap(chart, u, v, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT)

    crest = np.exp(-abs(sample(9)) * 1.3)
    y = (crest - 1) * swell * wave * step(wave * 45, wave * 6, reach)
    points = np.stack([x, y, z], -1)
    ripple = sample(42)
    tone = np.digitize(crest + 0.17 * ripple, (0.42, 0.98))
    paints = [Paint(tint, ink=0.6, wear=0.5, hatch=0.7, mirror=0.45) for tint in tints]
    i = np.arange(tone.size).reshape(tone.shape)
    a, b, c, d = i[:-1, :-1], i[1:, :-1], i[1:, 1:], i[:-1, 1:]
    corners = np.vstack([np.stack([a, b, c], -1), np.stack([a, c, d], -1)]).reshape(-1, 3)
    normals = np.cross(*np.gradient(points, axis=(0, 1)))
    for index, water in enumerate(paints):
        own = corners[tone.ravel()[corners[:, 0]] == index]
        s.mesh(points.reshape(-1, 3)[own], normals.reshape(-1, 3)[own], water)
    for light in lights:
        _glitter(s, camera, light, steepest)


def veil(art: Painting, density: Array, tint: str) -> Array:
    """The picture under thin washes of body colour, stacked as deep as `density`. Lamps and the border show through."""
    rng, shape = np.random.default_rng(7), art.image.shape[:2]
    paper, tooth = sheet(rng, shape, 1, PAPER)
    density = density * (1 + 0.26 * noise(rng, shape, 190, 5, tall=0.16, gain=0.5)) + 0.012 * tooth
    colour = 1 - (1 - paper * rgb(tint)) * (1 - art.glow)
    washes = np.mean([step(level - 0.02, level + 0.02, density) for level in (0.15, 0.33, 0.52, 0.72, 0.9)], 0)
    return mix(art.image, colour, (0.6 * washes + 0.36 * density.clip(0, 1)) * step(11, 17, margin(shape)))


def billows(art: Painting, depth: Array, cover: Array) -> Array:
    """The picture behind banks of fog, one before another as `depth` rises from 0 to 1, as opaque as `cover`."""
    rng, shape = np.random.default_rng(11), art.image.shape[:2]
    paper, tooth = sheet(rng, shape, 1, PAPER)
    fog, size = art.image, shape[0] / 3
    for level in np.linspace(0.05, 0.95, 6):
        inside = depth + 0.13 * noise(rng, shape, size, 4, tall=0.2, gain=0.38) - level
        bank = step(0, 0.03, inside + 0.004 * tooth)
        crown = (bank - np.roll(blur(bank, size / 16), int(size / 12), 0)).clip(0)
        colour = mix(np.broadcast_to(rgb("#a8b8cc") * (0.86 + 0.26 * level), fog.shape), rgb("#ecf2f8"), crown)
        fog = mix(fog, colour * paper, bank * 0.55)
        pen = np.exp(-((inside / 0.005) ** 2)) * step(0.2, 0.9, noise(rng, shape, 110, 3)) * step(0, 0.2, crown)
        fog = mix(fog, rgb("#3c4c68"), 0.5 * pen)
    fog = 1 - (1 - wash(fog.astype(F), tooth, rng, 1, 0.8)) * (1 - 0.7 * art.glow)
    return mix(art.image, fog, cover * step(16, 24, margin(shape)))


def misted(art: Painting, mist: Mist | None) -> Array:
    if mist is None:
        return art.image
    shape = art.image.shape[:2]
    band = np.exp(-(((grid(shape)[1] / shape[0] - mist.level) / mist.spread) ** 2))
    behind = resize(step(mist.beyond, mist.beyond * 1.5 + 0.01, art.view.depth), shape)
    return veil(art, band * mist.strength * blur(behind, 0.6), mist.tint)


def _distance(camera: Camera) -> float:
    return float(np.linalg.norm(np.subtract(camera.eye, camera.target)))


def hazard(
    s: Scene, camera: Camera, *lamps: Lamp,
    air: Array | None = None, fog: str = "#566c88", mist: Mist | None = None, moon: float = 1.15,
) -> Array:  # fmt: skip
    far = _distance(camera)
    key = eden_air.sunlight((-0.6, 0.75, -0.65), "#dce8ff", moon, camera.target, far * 0.8)
    light = Lighting((key, *lamps), "#4c566c", fog, (far * 1.3, far * 9), far / 18, 1.2, air)
    return misted(paint(s, camera, light, HAZARD, len(s.paints)), mist)


def reward(s: Scene, camera: Camera, *lamps: Lamp, air: Array | None = None, fog: str = "#8cc4bc") -> Array:
    far = _distance(camera)
    key = eden_air.sunlight((-0.55, 0.7, -0.75), "#fff4dc", 1.15, camera.target, far * 0.8)
    light = Lighting((key, *lamps), "#607880", fog, (far * 1.5, far * 10), far / 18, 1.1, air)
    return paint(s, camera, light, REWARD, len(s.paints)).image


def glow(at: Vec, reach: float = 1.4, tint: str = "#ffac48", power: float = 3) -> Lamp:
    return Lamp(at, tint, power, reach)
