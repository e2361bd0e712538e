"""The road between worlds: dusk sky, flagstones, walls and weeds, and the finish of the shared insets."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit.camera import Camera, Vec
from art.paintkit.finish import Style, paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, grid, mix, noise, rgb, step, unit
from art.paintkit.scene import Paint, Scene, chamfer, spline

STONE = Paint("#a39c8c", wear=1.6)
SLATE = Paint("#66706e", wear=1.6)
EARTH = Paint("#85745a", ink=0)
WOOD = Paint("#9a744a", wear=1.6)
IRON = Paint("#4a5054", shine=0.7, wear=1.4)
WEED = Paint("#58603e", ink=0.45, wear=0)
DUST = Paint("#f0dcb0", glow=0.6, ink=0.9, wear=1.5, hatch=0.5)
GOLD_LIGHT = Paint("#ffd478", glow=1.5, ink=0)
TEAL_LIGHT = Paint("#7cf0e0", glow=1.3, ink=0)
INSET = Style(line=2.3, hatch=1.0, chroma=0.92, bloom=0.6, vignette=0.3, shadow="#d0dce0")


@dataclass(frozen=True)
class Dusk:
    """A clouded sky. The sun is x, y and radius, as shares of the picture."""

    zenith: str = "#2c6670"
    horizon: str = "#eebc6c"
    sun: tuple[float, float, float] = (0.5, 0.6, 0)
    halo: str = "#ffe2a0"
    spread: float = 0.24
    cloud: float = 0.6

    def image(self, camera: Camera, seed: int, shape: tuple[int, int] = (600, 600)) -> Array:
        rng, (h, w) = np.random.default_rng(seed), shape
        x, y = grid(shape)
        far = camera.project(np.multiply(np.subtract(camera.target, camera.eye), (1e4, 0, 1e4)), shape)
        height = 1 - y / (far[1] / far[2])
        billow = noise(rng, shape, h * 0.4, 6, tall=0.17, gain=0.55)
        img = mix(rgb(self.horizon), rgb(self.zenith), step(-0.05, 0.8, height + 0.05 * billow))
        gap = np.hypot(x - self.sun[0] * w, y - self.sun[1] * h) / h - self.sun[2]
        near = np.exp(-gap.clip(0) / self.spread)
        img = mix(img, rgb(self.halo), near * 0.8)
        cloud = step(0.35, 0.6, billow) * step(0.05, 0.4, height) * self.cloud
        img = mix(img, img * 0.5 + rgb(self.zenith) * 0.2, cloud)
        lining = (cloud - np.roll(cloud, -h // 90, 0)).clip(0)
        img = mix(img, rgb(self.halo), (lining * (0.25 + 1.6 * near)).clip(0, 1))
        if self.sun[2]:
            img = mix(img, rgb(self.halo) * 0.7, np.exp(-((gap / 0.004) ** 2)))
            img = mix(img, rgb(self.halo) * 1.2, step(0.002, -0.002, gap))
        return img


def outdoors(camera: Camera, dusk: Dusk, *lamps: Lamp, fill: float = 0.5, fog: str = "#6c8884") -> Lighting:
    """The given lamps under a dusk sky, with a cool fill from beside the eye."""
    x, y, z = camera.eye
    sky = dusk.image(camera, int(rgb(dusk.horizon).sum() * 255))
    return Lighting((*lamps, Lamp((x - 2, y + 2, z), "#c8e0dc", fill, 30)), "#506062", fog, (7, 75), 0.35, 1.22, sky)


def sunlight(pos: Vec, power: float = 2.2, aim: Vec = (0, 0.8, 0), colour: str = "#ffdca0") -> Lamp:
    return Lamp(pos, colour, power, 40, aim, 75)


def inset(
    s: Scene, camera: Camera, light: Lighting, rays: tuple[float, float, float] | None = None, bloom: float = 0.6
) -> Array:
    return paint(s, camera, light, replace(INSET, rays=rays, bloom=bloom), int(s.rng.integers(1000))).image


def rock(s: Scene, x: float, y: float, z: float, size: float, stone: Paint = STONE) -> None:
    with s.at(x, y, z, yaw=s.rng.uniform(0, 90), roll=s.rng.normal(0, 25), pitch=s.rng.normal(0, 25), scale=size):
        s.prism(chamfer(1.3, 0.8, 0.25) + s.rng.normal(0, 0.05, (8, 2)), -0.4, 0.4, stone)


def boulder(s: Scene, centre: ArrayLike, radii: ArrayLike, stone: Paint = STONE, cuts: int = 34) -> None:
    """A ball with flat faces knocked off it."""
    u, v = np.meshgrid(np.linspace(0.02, 3.12, 50), np.linspace(0, 2 * np.pi, 100), indexing="ij")
    ray = np.stack([np.sin(u) * np.cos(v), np.cos(u), np.sin(u) * np.sin(v)], -1)
    planes = unit(s.rng.normal(size=(cuts, 3))) / s.rng.uniform(0.84, 1, (cuts, 1))
    skin = ray / (ray @ planes.T).max(-1, keepdims=True).clip(0.9) * np.asarray(radii)
    s.surface(skin + centre, stone)
    for start in s.rng.integers((5, 0), (35, 100), (14, 2)):
        crack = start + np.cumsum(s.rng.integers((0, -2), (3, 3), (7, 2)), 0)
        s.line(skin[crack[:, 0], crack[:, 1] % 100] * 1.01 + centre, 1)


def crack(s: Scene, start: Vec, stride: Vec, weight: float = 0.9) -> None:
    """A wandering line in the local xy plane."""
    wander = np.linalg.norm(stride) * 0.6
    s.line(start + np.cumsum(s.rng.normal(stride, (wander, wander, 0), (5, 3)), 0), weight)


def tuft(s: Scene, x: float, y: float, z: float, height: float, wind: float = 0) -> None:
    for lean, depth, k in s.rng.normal((wind, 0, 0.85), (0.35, 0.2, 0.2), (8, 3)):
        blade = np.array([(0, 0, 0), (lean * 0.35, 0.6 * k, depth / 2), (lean, k, depth)]) * height
        s.tube(blade + (x, y, z), [0.035 * height, 0.004 * height], WEED, rows=5, sides=3)


def ground(s: Scene, wind: float = 0, near: float = -2.5, width: float = 5, earth: Paint = EARTH) -> None:
    """Bare earth with pebbles and weeds, out to three ranges of hills."""
    with s.at(pitch=90):
        s.rect(-150, -20, 300, 130, earth)
    for x, z in s.rng.uniform((-width, near), (width, 7), (110, 2)):
        rock(s, x, 0.01, z, 0.02 + s.rng.exponential(0.035))
    for x, z in s.rng.uniform((-width, 1.2), (width, 8), (30, 2)):
        tuft(s, x, 0, z, s.rng.uniform(0.12, 0.3), wind)
    hills(s)


def hills(s: Scene, height: float = 1) -> None:
    for z, top in ((26, 1.3), (44, 3.2), (75, 7.5)):
        relief = noise(s.rng, (14, 240), 26, 5, gain=0.5)
        x, t = np.meshgrid(np.linspace(-1.3, 1.3, 240) * z, np.linspace(0, 1, 14))
        y = top * height * t * (0.62 + 0.25 * relief).clip(0.05) - 0.05
        s.surface(np.stack([x, y, z + t * z * 0.2], -1), Paint("#44565a", wear=0.3))


def flagstones(s: Scene, width: float, start: float, end: float, size: float = 0.55) -> None:
    """A causeway along local z that frays at its sides."""
    with s.at(pitch=90):
        for z in np.arange(start, end, size):
            for x in np.arange(-width / 2, width / 2, size) + s.rng.uniform(0, size):
                if s.rng.random() > (2 * abs(x) / width) ** 3 * 0.7:
                    slab = (chamfer(0.94, 0.92, 0.12) + s.rng.normal(0, 0.03, (8, 2))) * size + (x, z)
                    s.prism(slab, -s.rng.uniform(0.015, 0.04), 0, STONE)


def masonry(s: Scene, left: float, right: float, bottom: float, top: float, course: float, stone: Paint) -> None:
    """Coursed blocks that fill a rectangle, with their faces near z = 0."""
    rows = max(1, round((top - bottom) / course))
    course = (top - bottom) / rows
    for y in bottom + course * (np.arange(rows) + 0.5):
        joints = np.cumsum([0, *s.rng.uniform(0.6, 1.4, max(1, round((right - left) / course / 1.7)))])
        joints = left + joints / joints[-1] * (right - left)
        for a, b in zip(joints, joints[1:], strict=False):
            block(s, (a + b) / 2, y, b - a, course, stone)


def block(s: Scene, x: float, y: float, w: float, h: float, stone: Paint, depth: float = 0.4) -> None:
    face, small = s.rng.normal(0, 0.015), min(w, h)
    outline = chamfer(w - 0.04 * small, h - 0.04 * small, 0.12 * small) + s.rng.normal(0, 0.018 * small, (8, 2))
    s.prism(outline + (x, y), face, depth, stone)
    if s.rng.random() < 0.4:
        crack(s, (x, y + h / 2, face - 0.003), (0, -small / 8, 0))


def plank(s: Scene, x: float, y: float, w: float, h: float, wood: Paint = WOOD, depth: float = 0.08) -> None:
    """An upright board with its grain drawn in, centred on x and y."""
    s.box((x, y, depth / 2), (w * 0.96, h, depth), wood)
    for u in s.rng.uniform(-0.4, 0.4, 6):
        low, high = np.sort(s.rng.uniform(-0.5, 0.5, 2))
        run = np.linspace(low, high, 6) * h + y
        s.line(np.column_stack([x + w * s.rng.normal(u, 0.025, 6), run, np.full(6, -0.003)]), 0.6)


def milestone(s: Scene) -> None:
    """A round-topped stone 0.9 m tall, with an arrow cut in it."""
    turn = np.linspace(0, np.pi, 9)
    s.prism(
        [(-0.26, -0.2), (0.26, -0.2), *zip(0.25 * np.cos(turn), 0.66 + 0.24 * np.sin(turn), strict=True)],
        0,
        0.24,
        STONE,
    )
    carved = Paint("#38342e")
    s.rect(-0.15, 0.57, 0.18, 0.05, carved, -0.004)
    s.flat([(0.02, 0.5), (0.16, 0.595), (0.02, 0.69)], carved, -0.005)
    crack(s, (-0.1, 0.42, -0.004), (0.02, -0.07, 0))


def dead_tree(s: Scene, root: ArrayLike, growth: ArrayLike, radius: float, forks: int = 4) -> None:
    reach = float(np.linalg.norm(growth))
    tip = np.add(root, growth)
    bend = np.add(root, tip) / 2 + s.rng.normal(0, 0.08 * reach, 3)
    s.tube(np.array([root, bend, tip]), [radius, radius * 0.62], Paint("#302a26", ink=0.6), rows=6, sides=6)
    for side in (-1, 1) if forks else ():
        heading = unit(np.asarray(growth) / reach + s.rng.normal((side * 0.55, 0.12, 0), 0.25))
        dead_tree(s, tip, heading * reach * s.rng.uniform(0.55, 0.85), radius * 0.6, forks - 1)


def puffs(s: Scene, path: ArrayLike, radii: ArrayLike, vapour: Paint = DUST, count: int = 26) -> None:
    """Dust or smoke billowing along a path."""
    for point, (radius,) in zip(spline(path, count), spline(radii, count), strict=True):
        size = radius * s.rng.uniform(0.45, 1)
        s.ball(point + s.rng.normal(0, radius * 0.45, 3), (size * 1.25, size, size * 0.5), vapour, 8)


def streak(s: Scene, path: ArrayLike, radius: float, light: Paint) -> None:
    """A stroke that swells in the middle: speed, wind, a spark."""
    s.tube(path, np.array([0.05, 0.7, 1, 0.6, 0.05]) * radius, light, rows=12 * len(np.asarray(path)), sides=5)


def burst(s: Scene, centre: Vec, radius: float, count: int, light: Paint = GOLD_LIGHT) -> None:
    """Sparks flying from a point, across the view."""
    for turn in np.linspace(0, 2 * np.pi, count, endpoint=False) + s.rng.normal(0, 0.12, count):
        ray = np.array((np.cos(turn), np.sin(turn), -0.2)) * radius * s.rng.uniform(0.5, 1)
        streak(s, [centre + ray * s.rng.uniform(0.25, 0.55), centre + ray], radius * 0.022, light)


def motes(s: Scene, centre: Vec, spread: Vec, count: int, light: Paint, size: float = 0.012) -> None:
    for point in s.rng.normal(centre, spread, (count, 3)):
        s.ball(point, size * s.rng.uniform(0.35, 1), light, 4)


def birds(s: Scene, centre: Vec, spread: float, count: int, span: float) -> None:
    for x, y, z in s.rng.normal(centre, (spread, spread * 0.4, 0), (count, 3)):
        with s.at(x, y, z, roll=s.rng.normal(0, 18), scale=span * s.rng.uniform(0.6, 1)):
            for side in (-1, 1):
                wing = [(0, 0, 0), (side * 0.22, 0.2, 0), (side * 0.55, 0.13, 0)]
                s.tube(wing, [0.05, 0.045, 0.005], Paint("#141414", ink=0.4), sides=4)
