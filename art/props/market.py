"""Midsummer Market's palette, stalls and houses, and the two finishes that tell a hazard from a reward."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit import figure
from art.paintkit.camera import Camera, Vec
from art.paintkit.finish import Style, paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, spline
from art.paintkit.shapes import circle, lathe, ring, rounded
from art.props import eden_air, station, wayside
from art.props import market_ice as ice
from art.props.market_ice import SNOW, Market

CHERRY, CANVAS, LEMON, MINT, PEACH, BERRY, COBALT = (
    Paint(tint, wear=0.7, hatch=0.8)
    for tint in ("#dc2c40", "#fcf2dc", "#fcd040", "#38b498", "#ff8c54", "#c2366b", "#3c78c8")
)
PINE = Paint("#d0985c", wear=1.3)
LEAF = Paint("#509c3c", wear=0.6)
FLAGS = (CHERRY, LEMON, COBALT, CANVAS, MINT, PEACH)
RENDERS = ("#f4b484", "#f8dc94", "#e88c84", "#f4e4c8", "#a4ccb0", "#eca060")
SKIES = {
    "cold": ("#0c1838", "#183868", "#3874a8", "#88c0dc"),
    "frost": ("#102448", "#28649c", "#70bce0", "#c8ecf8"),
    "plum": ("#201030", "#58204c", "#b83c58", "#f88850"),
    "violet": ("#140c30", "#34246c", "#6c54b4", "#b8a0f0"),
    "day": ("#38a0b4", "#70c4c0", "#c4e4c0", "#fce8a8"),
}
HAZARD = Style(line=2.3, shadow="#c4cce8", paper="#f6eee4", vignette=0.42, bloom=0.35, chroma=1, hatch=0.9, grit=0.8)
REWARD = replace(station.REWARD, paper="#f9f0dc", chroma=1, grit=0.7)


def sky(mood: str, *suns: eden_air.Sun) -> Array:
    return eden_air.sky(SKIES[mood], suns, SKIES[mood][1])


def _sunlight(camera: Camera, colour: str, power: float) -> tuple[Lamp, float]:
    """Light from over the eye's left shoulder, and the eye's distance from its subject, which sets the scale."""
    distance = float(np.linalg.norm(np.subtract(camera.eye, camera.target)))
    key = eden_air.sunlight((-0.55, 0.7, -0.8), colour, power, camera.target, distance * 0.55)
    return replace(key, reach=distance * 1.7), distance


def hazard(s: Market, camera: Camera, *lamps: Lamp, air: Array | None = None, fog: str = "#1c3058") -> Array:
    key, far = _sunlight(camera, "#fff4e8", 1.9)
    light = Lighting((key, *lamps), "#404c70", fog, (far * 1.15, far * 4.5), far / 20, 1.08, air)
    return paint(s, camera, light if air is not None else replace(light, sky=sky("cold")), HAZARD, len(s.paints)).image


def reward(s: Market, camera: Camera, *lamps: Lamp) -> Array:
    key, far = _sunlight(camera, "#fff4dc", 1.7)
    light = Lighting((key, *lamps), "#74888c", "#d4e8d0", (far * 1.4, far * 7), far / 20, 1.05, sky("day"))
    return paint(s, camera, light, REWARD, len(s.paints)).image


def striped(s: Market, cloth: Callable[[Array, Array], Array], stripes: int, paints: Sequence[Paint]) -> None:
    """Canvas over `cloth(across, along)`, both from 0 to 1, with a scalloped hem at the end of `along`."""
    across, along = np.meshgrid(np.linspace(0, 1, 9), np.linspace(0, 1, 26))
    along = along * (0.9 + 0.1 * np.sqrt(1.001 - (2 * across - 1) ** 2))
    for i in range(stripes):
        skin = cloth((i + across) / stripes, along)
        s.surface(skin, paints[i % len(paints)])
        s.line(skin[-1], 0.8)


def awning(s: Market, w: float, d: float, colour: Paint, stripes: int = 9) -> None:
    """Its front edge runs along x through the origin; it rises behind, and its valance hangs below."""

    def cloth(u: Array, v: Array) -> Array:
        y = np.interp(v, (0, 0.35, 0.68, 1), (0.5 * d, 0.2 * d, 0, -0.1 * w))
        return np.stack([(u - 0.5) * w, y, np.interp(v, (0, 0.68, 1), (d, 0, -0.02))], -1)

    striped(s, cloth, stripes, (colour, CANVAS))


def parasol(s: Market, colour: Paint, pole: float = 1.6) -> None:
    """Radius 1, with its rim at y = 0."""

    def cloth(u: Array, v: Array) -> Array:
        r = np.sin(v * 1.5) + 0.001
        return np.stack([r * np.cos(u * 2 * np.pi), 0.55 * np.cos(v * 1.7), r * np.sin(u * 2 * np.pi)], -1)

    striped(s, cloth, 12, (colour, CANVAS))
    s.tube([(0, 0.68, 0), (0, -pole, 0)], 0.025, PINE, sides=6)


def crate(s: Market, w: float, h: float, d: float, wood: Paint = PINE) -> None:
    """Slatted and open, standing on the origin."""
    s.box((0, 0.02, 0), (w, 0.04, d), wood)
    for side in (-1, 1):
        for y in (0.24 * h, 0.78 * h):
            s.box((0, y, side * d / 2), (w, h * 0.42, h * 0.08), wood)
            s.box((side * w / 2, y, 0), (h * 0.08, h * 0.42, d), wood)
        for z in (-d / 2, d / 2):
            s.box((side * w / 2, h / 2, z), (h * 0.2, h * 1.04, h * 0.2), wood)


def trestle(s: Market, w: float, d: float) -> None:
    """A table whose top is at y = 0.85."""
    s.box((0, 0.82, 0), (w, 0.06, d), PINE)
    for x in (-0.4 * w, 0.4 * w):
        for side in (-1, 1):
            s.tube([(x, 0.8, side * d * 0.35), (x, 0, -side * d * 0.42)], 0.04, PINE, sides=4)


def table(s: Market, wares: Sequence[Paint]) -> None:
    """A trestle facing -z, with a tilted crate for each of its `wares`."""
    trestle(s, 2.9, 1.2)
    wide = 2.8 / len(wares)
    for i, ware in enumerate(wares):
        with s.at((i + 0.5) * wide - 1.4, 1.05, 0, pitch=-24):
            crate(s, wide * 0.92, 0.18, 1.05)
            for x in np.linspace(-0.33, 0.33, 4) * wide:
                for z in np.linspace(-0.42, 0.42, 6):
                    s.ball(s.rng.normal((x, 0.22, z), 0.018), 0.088, replace(ware, ink=0.55, glow=0.35), 5)


def stall(s: Market, colour: Paint, wares: Sequence[Paint]) -> None:
    """A table of `wares` under an awning, three metres wide and facing -z."""
    table(s, wares)
    with s.at(0, 2.35, -0.9):
        awning(s, 3.1, 1.7, colour, 11)
    for x in (-1.5, 1.5):
        s.tube([(x, 0, -0.7), (x, 2.4, -0.7)], 0.028, station.IRON, sides=5)
        s.tube([(x, 0, 0.75), (x, 3.15, 0.75)], 0.028, station.IRON, sides=5)


def swag(start: ArrayLike, end: ArrayLike, sag: float, count: int) -> Array:
    """Points along a slack line."""
    return spline(np.array([start, np.add(start, end) / 2 - (0, sag, 0), end]), count)


def bunting(s: Market, line: Array, drop: float, paints: Sequence[Paint] = FLAGS) -> Array:
    """A pennant between each pair of points on the line. Returns their tips."""
    s.tube(line, drop * 0.022, station.SOOT, rows=len(line), sides=4)
    tips = (line[1:] + line[:-1]) / 2 + s.rng.normal((0, -1, 0), (0.05, 0.03, 0.1), (len(line) - 1, 3)) * drop
    t = np.linspace(0, 0.99, 6)[:, None, None]
    for i, tip in enumerate(tips):
        skin = np.linspace(line[i], line[i + 1], 12)[1:-1] * (1 - t) + tip * t
        s.surface(skin, paints[i % len(paints)])
    return np.asarray(tips)


def house(s: Market, w: float, floors: int, tint: str, snowy: bool = False) -> None:
    """A gabled shop, centred on x, with its front at z = 0. A floor is 2.6 m."""
    h, wall = floors * 2.6 + 0.4, Paint(tint, wear=1.3)
    peak = h + w * s.rng.uniform(0.35, 0.6)
    s.prism([(-w / 2, 0), (w / 2, 0), (w / 2, h), (0, peak), (-w / 2, h)], 0, 5, wall)
    roof, thick = (SNOW, 0.5) if snowy else (Paint("#b8503c"), 0.25)
    for x in (-w / 2 - 0.1, w / 2 + 0.1):
        s.prism([(x, h - 0.1), (0, peak), (0, peak + thick), (x, h - 0.1 + thick)], -0.35, 5, roof)
    s.box((w * 0.28, peak, 1.4), (0.55, 1.7, 0.7), Paint("#a85c48"))
    s.flat(circle(0.3, 12) + (0, h + 0.45), station.IRON, -0.02)
    s.box((0, 2.75, -0.08), (w, 0.3, 0.2), CANVAS)
    shutter = (MINT, COBALT, BERRY)[s.rng.integers(3)]
    for x in (-w / 4, w / 4):
        s.flat(station.arch(w * 0.32, 2.3) + (x, 0), Paint("#483c4c"), -0.02)
        for y in np.arange(1, floors) * 2.6 + 1.5:
            lit = snowy and s.rng.random() < 0.35
            s.box((x, y, 0), (0.7, 1.3, 0.06), station.PANE if lit else Paint("#3c4c68"))
            s.box((x, y, -0.03), (0.05, 1.3, 0.04), CANVAS)
            s.box((x, y - 0.72, -0.1), (1.05, 0.13, 0.3), SNOW if snowy else CANVAS)
            for side in (-1, 1):
                s.box((x + side * 0.54, y, -0.04), (0.34, 1.3, 0.06), shutter)


def terrace(s: Market, y: float, z: float, scale: float, count: int = 7, dusk: float = 0.55) -> None:
    """A centred row of snowy houses for a background, sunk towards blue by `dusk`."""
    with s.at(0, y, z, scale=scale), s.glazed("#1c2c58", dusk, 0):
        for i in range(count):
            with s.at((i - (count - 1) / 2) * 4.1, 0, s.rng.uniform(0, 0.6)):
                house(s, 4, int(s.rng.integers(2, 4)), RENDERS[i % len(RENDERS)], True)


def clock_tower(s: Market, height: float, face: Paint) -> None:
    """3.2 m square, with its clock at `height` showing ten past two."""
    stone = Paint("#e8b888", wear=1.3)
    s.box((0, (height + 1.7) / 2, 1.6), (3.2, height + 1.7, 3.2), stone)
    for y in np.arange(0.3, height + 1.5, 0.6):
        for x in (-1.5, 1.5):
            s.box((x, y, 0.2), (0.3 + 0.25 * (round(y / 0.6 - 0.5) % 2), 0.52, 0.5), CANVAS)
    for y in (height - 1.75, height + 1.75):
        s.box((0, y, 1.6), (3.9, 0.28, 3.9), CANVAS)
    s.flat(station.arch(1.5, min(3.2, height - 2.5)), Paint("#584858"), -0.02)
    with s.at(0, height, -0.3, scale=1.25):
        station.clock(s, 2 + 1 / 6, 10, face, BERRY)
    with s.at(0, height + 1.9, 1.6):
        lathe(s, [(1.75, 0), (1.55, 0.8), (0.6, 1.6), (0.2, 2.3), (0.03, 3.6)], Paint("#58b098"), True, 16)
        s.ball((0, 3.2, 0), 0.2, station.BRASS, 6)


def cobbles(s: Market, y: float, tint: str = "#4c5470", size: float = 0.45) -> None:
    with s.at(y=y - 0.02):
        station.ground(s, "#242838")
    with s.at(y=y, pitch=90):
        for row in range(-7, 12):
            for column in range(-8, 8):
                at = np.array((column + row % 2 / 2, row * 0.75)) * size + s.rng.normal(0, 0.012, 2)
                s.flat(rounded(size * 0.93, size * 0.68, size * 0.18) + at, Paint(tint))


def snowfield(s: Market, y: float) -> None:
    with s.at(y=y):
        station.ground(s, "#b4ccec")


def counter(s: Market, y: float, wood: Paint = PINE) -> None:
    """Boards to stand things on, from z = -1.5 to 1.5."""
    with s.at(y=y, pitch=90), s.at(roll=90):
        for x in np.arange(-1.25, 1.5, 0.5):
            wayside.plank(s, x, 0, 0.5, 9, wood, 0.14)


def backcloth(s: Market, tints: tuple[str, str], z: float = 1.5, width: float = 0.5) -> None:
    """The striped canvas at the back of a stall."""

    def cloth(u: Array, v: Array) -> Array:
        return np.stack([u * 10 - 5, 4 - 9 * v, z + 0.05 * np.sin(u * 70 + 3 * v)], -1)

    striped(s, cloth, round(10 / width), [Paint(tint) for tint in tints])


def flames(s: Market, foot: Vec, spread: float, height: float, count: int) -> None:
    """A row of tongues, each red with orange and yellow inside it."""
    for i, x in enumerate(np.linspace(-spread, spread, count)):
        tall = height * s.rng.uniform(0.7, 1) * (1 - 0.4 * (x / spread) ** 2)
        t, sway = np.linspace(0, 1, 20), s.rng.uniform(0, 6)
        for layer, tint in enumerate(("#f04820", "#ff9428", "#ffdc60")):
            k = 1 - 0.27 * layer
            half = k * spread / count * 1.9 * np.sin(np.pi * (0.08 + 0.92 * t) ** 0.7) * (1.05 - 0.5 * t) + 0.002
            middle = x * (1 + 0.2 * t * k) + 0.09 * tall * t * k * np.sin(7 * t * k + sway)
            edges = [np.column_stack([middle + side * half, t * tall * k, 0 * t]) for side in (-1, 1)]
            skin = np.stack(edges, 1) + foot - (0, 0, 0.03 * layer + 0.004 * (i % 2))
            s.surface(skin, Paint(tint, glow=0.95, ink=0.6 * (layer == 0), wear=0.6))


def sound(s: Market, at: Vec, radii: Sequence[float], start: float, end: float, light: Paint = ice.GLINT) -> None:
    """Arcs that spread from a point."""
    with s.at(*at):
        for radius in radii:
            wayside.streak(s, np.insert(circle(radius, 6, start, end), 2, 0, 1), 0.035, light)


def boater(s: Market) -> None:
    """A straw hat for a life-size head, with its brim on the origin."""
    lathe(s, [(0.18, 0), (0.1, 0.008), (0.098, 0.085), (0, 0.088)], LEMON, sides=16)
    with s.at(y=0.028, pitch=90):
        ring(s, 0.09, 0.018, CHERRY)


def shopper(s: Market, top: Paint, pose: figure.Pose = figure.STAND) -> None:
    """In summer clothes and a boater, facing +z."""
    figure.person(s, pose, top, Paint("#d8ccb0"))
    with s.at(0, 1.72, 0.04):
        boater(s)
