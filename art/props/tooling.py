"""Leatherwork for the two faces of the shared cards. One unit is 100 px, with the origin at the card's centre."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import Style, paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, grid, step
from art.paintkit.scene import Paint, Scene
from art.props.traveller import BRASS

WIDTH, HEIGHT, CORNER = 459, 600, 24
CAMERA = Camera((0, 0, -12), (0, 0, 0), float(np.degrees(2 * np.arctan(HEIGHT / 200 / 12))))
THREAD = Paint("#38c0b8", glow=0.7, ink=0.4, wear=0.6)


def depth_inside() -> Array:
    """Each pixel's distance in from the card's rounded edge."""
    x, y = grid((HEIGHT, WIDTH))
    a, b = abs(x - (WIDTH - 1) / 2) - WIDTH / 2 + CORNER, abs(y - (HEIGHT - 1) / 2) - HEIGHT / 2 + CORNER
    depth: Array = CORNER - np.hypot(a.clip(0), b.clip(0)) - np.maximum(a, b).clip(max=0)
    return depth


def perimeter(margin: float, count: int, z: float) -> Array:
    """Evenly spaced points on a closed loop, `margin` in from the edge."""
    turn = np.linspace(0, 2 * np.pi, 40, endpoint=False) + np.pi / 40
    ray, radius = np.column_stack([np.cos(turn), np.sin(turn)]), max(CORNER / 100 - margin, 0.12)
    loop = np.sign(ray) * (np.array((WIDTH, HEIGHT)) / 200 - margin - radius) + ray * radius
    loop = np.vstack([loop, loop[:1]])
    run = np.cumsum([0, *np.linalg.norm(np.diff(loop, axis=0), axis=1)])
    at = np.linspace(0, run[-1], count)
    return np.column_stack([np.interp(at, run, loop[:, 0]), np.interp(at, run, loop[:, 1]), np.full(count, z)])


def binding(s: Scene, field: Paint, width: float) -> None:
    """A panel with a stitched leather edge and a rivet in each corner."""
    s.rect(-3, -4, 6, 8, field)
    profile = ((-0.06, -0.02), (width * 0.3, -0.09), (width * 0.8, -0.08), (width, -0.02))
    edge = np.stack([perimeter(margin, 300, z) for margin, z in profile], 1)
    s.surface(edge, Paint("#664428", wear=2.4, shine=0.2, ink=1.3))
    for start, _, end in perimeter(width * 0.52, 3 * 96 + 1, -0.1)[:-1].reshape(-1, 3, 3):
        s.tube(np.array([start, end]) + s.rng.normal(0, 0.005, (2, 3)), [0.01, 0.018, 0.01], THREAD, sides=5)
    for x in (-1, 1):
        for y in (-1, 1):
            centre = (x * (WIDTH / 200 - 0.07 - width / 2), y * (HEIGHT / 200 - 0.07 - width / 2), -0.1)
            s.ball(centre, (0.085, 0.085, 0.05), BRASS)


def paint_card(s: Scene, seed: int, *lamps: Lamp) -> Array:
    light = Lighting((Lamp((-4, 6, -7), "#ffe8c8", 1.3, 30), *lamps), "#484c50", fog_range=(50, 99), occlusion=0.2)
    return paint(s, CAMERA, light, Style((WIDTH, HEIGHT), hatch=0.7, chroma=0.95, vignette=0, border=0), seed).image


def cut_out(image: Array) -> Array:
    """Ink the card's edge and make everything beyond it transparent."""
    depth = depth_inside()
    return np.dstack([image * (0.2 + 0.8 * step(1, 3.5, depth))[..., None], step(-0.5, 0.5, depth)])
