"""The whole pipeline: value study, wash, ink, scratched highlights, glow, border, file."""

from dataclasses import dataclass

import cv2
import numpy as np

from .camera import Camera, View
from .ink import Pen, border, margin
from .light import Lighting, shade
from .paper import LUMA, Array, F, Rng, blur, grid, mix, noise, resize, rgb, sheet, step, warp
from .scene import Scene
from .wash import brush, wash

INK = rgb("#120e0c")


@dataclass(frozen=True)
class Style:
    size: tuple[int, int] = (600, 600)  # width, height
    px: float = 2  # supersampling; 1 gives a quick draft
    paper: str = "#f0e0c0"
    shadow: str = "#dedede"  # glaze over the darks; the lights keep the warmth of the paper
    line: float = 1.9  # pen width in finished pixels
    hatch: float = 1
    wash: float = 1
    lift: float = 0.05  # palest possible black in the wash; the pen must show against it
    chroma: float = 0.85  # saturation of everything that does not glow
    grit: float = 1  # dry black brush in the creases
    brush: float = 9  # dab width in finished pixels
    bloom: float = 0.7
    rays: tuple[float, float, float] | None = None  # light shafts: origin x and y in 0..1, strength
    vignette: float = 0.35
    border: float = 10  # distance of the frame from the edge; 0 for none


@dataclass(frozen=True)
class Painting:
    image: Array
    view: View
    glow: Array  # emitted light after blooming; lets an overlay keep its halos
    ink: Array


def shafts(emitted: Array, rng: Rng, x: float, y: float, strength: float) -> Array:
    """Drag the emitted light outward from a point, in bristle streaks."""
    light = resize(emitted, (emitted.shape[0] // 3, emitted.shape[1] // 3))
    h, w = light.shape[:2]
    for i in range(6):
        zoom = cv2.getRotationMatrix2D((x * w, y * h), 0, 1.018 ** (2**i))
        light = 0.56 * light + 0.44 * cv2.warpAffine(light, zoom, (w, h))
    gx, gy = grid(emitted.shape)
    angle = np.arctan2(gy - y * h * 3, gx - x * w * 3)
    bristles = noise(rng, (2, 1000), 22, 4, gain=0.75)[0][((angle / np.pi + 1) * 499).astype(int)]
    return (
        resize(light, emitted.shape) * (strength * step(-1.2, 1.6, bristles) * step(0.6, 0, emitted.max(2)))[..., None]
    )


def linework(view: View, value: Array, matt: Array, tooth: Array, style: Style, rng: Rng) -> Array:
    """All the black ink. `value` drives the hatching and `matt` says where it may go."""
    shape, px = view.shape, style.px
    pen = Pen(shape, rng, px)
    pen.hatch(view, matt * step(0.6, 0.22, value) * 1.0, 0.9, 26, 0.85)
    pen.hatch(view, matt * step(0.32, 0.1, value) * 1.1, -0.4, 22, 1.05)
    pen.hatch(view, matt * step(0.16, 0.04, value) * 1.4, 0.1, 24, 1.6)
    pen.hatch(view, matt * 0.13, 0, 60, 0.65, lines=2)  # idle scratches, even in the light
    pen.hatch(view, matt * 0.035, 1.3, 6, 1.4, lines=1)  # nicks
    pen.edges(view, style.line, 5, wobble=0.35)
    pen.edges(view, style.line * 0.45, 38, share=0.8, wobble=1.2)  # searching construction lines
    pen.contours(view, style.line * 1.15)
    # Dry brush gathers where it is locally dark and where lines already crowd.
    crease = (blur(value, 7 * px) - value).clip(0) * 5 + blur(pen.layer, 2.5 * px) * 1.2 + step(0.3, 0, value) * 0.6
    dry = crease * style.grit * matt.clip(0, 1) + 0.2 * tooth + 0.22 * noise(rng, shape, 16 * px, 4, gain=0.9)
    pen.layer = np.maximum(pen.layer, step(0.85, 1.1, dry) * (matt * 3).clip(0, 0.92))
    return warp(pen.layer, rng, 0.22 * px, 6 * px, 2) * (1 - 0.5 * step(0.8, 2, tooth))


def paint(scene: Scene, camera: Camera, light: Lighting, style: Style, seed: int) -> Painting:
    """Paint a scene. The same arguments give the same picture."""
    px, rng = style.px, np.random.default_rng(seed)
    shape = (int(style.size[1] * px), int(style.size[0] * px))
    paper, tooth = sheet(rng, shape, px, style.paper)
    view = View(scene, camera, shape)
    study, emitted = shade(view, light, rng)
    edge = margin(shape) / px
    study *= 1 - style.vignette * step(style.size[1] * 0.3, 0, edge)[..., None]
    value = blur(study @ LUMA, 0.7 * px)
    clear = np.where(view.solid, 1 - light.haze(view.depth), 1)
    matt = np.where(view.solid, view.field("hatch") * (1 - view.field("glow").clip(0, 1)), 0.45)
    matt *= style.hatch * clear * (1 + 0.4 * noise(rng, shape, 50 * px, 2)).clip(0.1)

    matt *= np.where(view.field("mirror") > 0, step(0.7, 0.35, value) * 0.7 + 0.3, 1)

    # The wash is lighter than the study, because the pen supplies part of every dark.
    colour = style.lift + (1 - style.lift) * study**0.8
    grey = (colour @ LUMA)[..., None] * np.array([1.03, 1, 0.94], F)
    colour = mix(colour, grey, (1 - style.chroma) * step(0.9, 0.5, emitted.max(2)))
    colour = mix(
        colour, colour * rgb(style.shadow) * 1.15, step(0.75, 0.3, value + 0.1 * noise(rng, shape, 150 * px, 3))
    )
    colour = wash(brush(colour, view, rng, px, style.brush), tooth, rng, px, style.wash)
    if style.border:
        bare = step(3, -1, edge - style.border + 2.5 * noise(rng, shape, 30 * px, 4))
        colour = mix(colour, rgb("#d2c4ae"), bare)
        clear *= 1 - 0.85 * bare
        emitted *= 1 - bare[..., None]
    img = paper * colour

    ink = linework(view, value, matt, tooth, style, rng) * clear**0.7

    white = Pen(shape, rng, px)  # chipped edges and scratches back to the paper
    white.edges(view, style.line * 0.65, 1, share=0.6)
    white.layer = np.roll(white.layer, (round(1.5 * px), round(px)), (0, 1))
    white.hatch(view, matt * 0.08, 0.6, 18, 0.7, lines=2)
    white.scratches(style.size[0] * style.size[1] // 4000)
    chips = white.layer * step(-0.6, 0.6, noise(rng, shape, 14 * px, 4, gain=0.9))
    img = mix(img, paper * (colour * 1.5 + 0.13).clip(0, 1), chips * F(0.85))
    img = mix(img, INK, np.maximum(ink, 0.3 * blur(ink, 1.5 * px)))

    img = mix(img, (emitted * 0.85).clip(0, 1), step(0.85, 1.6, emitted.max(2)) * (1 - ink) * 0.8)  # opaque gouache
    glow = style.bloom * sum(k * blur(emitted, s * px) for k, s in ((0.35, 3), (0.5, 12), (0.6, 42)))
    if style.rays:
        glow = glow + shafts(emitted, rng, *style.rays)
    glow = 1 - np.exp(-glow * ((1 + 0.1 * tooth) * (1 - 0.65 * ink))[..., None])  # ink resists the glow
    hot = step(1.3, 1.95, blur(emitted.max(2), 2.2 * px) + 0.08 * tooth) * (1 - ink)  # strong lights burn white inside
    img = 1 - ((1 - img) * (1 - glow)).clip(0) ** (1 + 1.6 * hot[..., None])

    drops = Pen(shape, rng, px)
    drops.splatter(style.size[0] // 20)
    drops.scratches(style.size[0] * style.size[1] // 2600)
    drops.layer *= step(1, 0.3, emitted.max(2)) * step(0.95, 0.8, value)
    if style.border:
        drops.layer = np.maximum(drops.layer, border(tooth, rng, px, style.border))
    img = resize(mix(img, INK, drops.layer), style.size[::-1])
    img += 0.45 * (img - blur(img, 1.1)) + rng.normal(0, 0.01, (*img.shape[:2], 1)).astype(F)
    return Painting(img.clip(0, 1), view, resize(glow, img.shape), resize(ink, img.shape))
